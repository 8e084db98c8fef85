"""Whole `solve` processes on large typed grids, beside networkx."""

import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from random import Random

from benchmarks.measuring import LABYRINT, Result, medians, process, seconds_of

_NETWORKX = """
import sys, networkx
rows = open(sys.argv[1]).read().split()
graph = networkx.Graph()
for r, row in enumerate(rows):
    for c, symbol in enumerate(row):
        if symbol != "#":
            if r and rows[r - 1][c] != "#":
                graph.add_edge((r - 1, c), (r, c))
            if c and row[c - 1] != "#":
                graph.add_edge((r, c - 1), (r, c))
print(networkx.shortest_path(graph, (0, 0), (len(rows) - 1, len(rows) - 1)))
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
        peer = [sys.executable, "-c", _NETWORKX, large[-1]]
        tenth, ours, theirs = medians(
            3, *(seconds_of(each, folder) for each in (small, large, peer))
        )
        megabytes = process(large, folder).megabytes
    yield Result("solve 1,000,000 cells", ours, theirs, "s", "networkx", times_as_fast=3)
    yield Result("solve 1,000,000, time a cell", ours, tenth * 10, "µs", "of 100,000", at_most=1.2)
    yield Result("solve 1,000,000, memory", megabytes, 300, "MB", "the limit", at_most=1)
