"""Whole `solve` processes on large typed grids, beside scripts on scipy and on pyastar2d."""

import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from random import Random

from benchmarks.measuring import LABYRINT, Result, medians, process, seconds_of

_READING = """
import sys, numpy
rows = open(sys.argv[1], "rb").read().split()
is_open = numpy.frombuffer(b"".join(rows), numpy.uint8).reshape(len(rows), -1) != ord("#")
"""
_SCIPY = """
from scipy.sparse import csgraph, csr_matrix
cells = numpy.arange(is_open.size, dtype=numpy.int32).reshape(is_open.shape)
across, down = is_open[:, :-1] & is_open[:, 1:], is_open[:-1] & is_open[1:]
ends = [
    numpy.concatenate([cells[:, :-1][across], cells[:-1][down]]),
    numpy.concatenate([cells[:, 1:][across], cells[1:][down]]),
]
graph = csr_matrix((numpy.ones(len(ends[0])), tuple(ends)), shape=(cells.size, cells.size))
_, came_from = csgraph.breadth_first_order(graph, 0, directed=False)
route = [cells.size - 1]
while route[-1]:
    route.append(int(came_from[route[-1]]))
print([divmod(cell, len(rows[0])) for cell in reversed(route)])
"""
_PYASTAR2D = """
import pyastar2d
costs = numpy.where(is_open, 1, numpy.inf).astype(numpy.float32)
print(pyastar2d.astar_path(costs, (0, 0), (len(rows) - 1, len(rows[0]) - 1)).tolist())
"""


def _grid(folder: Path, side: int) -> str:
    """One cell in five is a wall. The start and the goal are in clear corners, far apart."""
    chance = Random(side)
    rows = ["".join(chance.choices("#0", (1, 4), k=side)) for _ in range(side - 2)]
    lines = ["S" + "0" * (side - 1), *rows, "0" * (side - 1) + "*"]
    (folder / f"{side}.txt").write_text("\n".join(lines))
    return f"{side}.txt"


def run() -> Iterator[Result]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        small, large = ([*LABYRINT, "solve", "--json", _grid(folder, side)] for side in (316, 1000))
        peers = (
            [sys.executable, "-c", _READING + each, large[-1]] for each in (_SCIPY, _PYASTAR2D)
        )
        tenth, ours, scipy, pyastar2d = medians(
            9, *(seconds_of(each, folder) for each in (small, large, *peers))
        )
        megabytes = process(large, folder).megabytes
        (folder / "column.txt").write_text("S\n" + "0\n" * 999_998 + "*")
        (folder / "huge.txt").write_text("\n" * 47_000_000)
        square, column, refusal = medians(
            3,
            seconds_of(large, folder),
            seconds_of([*large[:-1], "column.txt"], folder),
            lambda: process([*large[:-1], "huge.txt"], folder, status=2).seconds,
        )
    yield Result("solve 1,000,000 cells", ours, scipy, "s", "scipy", at_most=1)
    yield Result("solve 1,000,000 cells", ours, pyastar2d, "s", "pyastar2d")
    yield Result("solve 1,000,000, time a cell", ours, tenth * 10, "µs", "of 100,000", at_most=1.2)
    yield Result("solve 1,000,000, memory", megabytes, 300, "MB", "the limit", at_most=1)
    yield Result("solve 1,000,000 in one column, all route", column, square, "s", "1000×1000")
    yield Result("refuse 47 MB of line ends", refusal, square, "s", "1000×1000", at_most=1.5)
