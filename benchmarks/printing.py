"""Whole `print` processes, beside ctrlgrid and beside a shorter book."""

import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measuring import LABYRINT, Result, Skipped, medians, process, seconds_of

_DEFINITION = """\
version: 1
page: {{format: a4, margin: 12mm}}
generator: maze
cells: {{x: {size}, y: {size}}}
algorithm: backtracker
seed: 1
solution: separate_page
"""


def _book(size: int, count: int) -> list[str]:
    flags = f"--size {size} --count {count} --seed 1 --solution --paper a4 -o ours.pdf"
    return [*LABYRINT, "print", *flags.split()]


def _bound(count: int) -> list[str]:
    return [*LABYRINT, "print", *f"--book --count {count} --seed 1 --paper 6x9in -o b.pdf".split()]


def run() -> Iterator[Result | Skipped]:
    with tempfile.TemporaryDirectory() as name:
        folder, peer = Path(name), shutil.which("ctrlgrid")
        for size, count, rounds in ((60, 1, 9), (30, 100, 3)):
            title = f"print {count} of {size}×{size} with solutions"
            if not peer:
                yield Skipped(title, "needs ctrlgrid on the PATH")
                continue
            (folder / "maze.yaml").write_text(_DEFINITION.format(size=size))
            flags = f"generate -d maze.yaml --pages {count} -o theirs.pdf --force".split()
            ours, theirs = medians(
                rounds, seconds_of(_book(size, count), folder), seconds_of([peer, *flags], folder)
            )
            yield Result(title, ours, theirs, "s", "ctrlgrid", at_most=0.5)

        ten, hundred, thousand = (process(_book(30, count), folder) for count in (10, 100, 1000))
        thin, thick = (process(_bound(count), folder).megabytes for count in (33, 600))
    per_maze = thousand.seconds, hundred.seconds * 10
    yield Result("print 1,000, time a maze", *per_maze, "ms", "of 100", at_most=1.2)
    yield Result("print 1,000, memory", thousand.megabytes, ten.megabytes, "MB", "10", at_most=1.5)
    yield Result("print a book of 600, memory", thick, thin, "MB", "33", at_most=1.5)
