"""Building and solving 60×60 beside mazelib, and the other shapes beside the square."""

import gc
from collections.abc import Iterator
from functools import partial
from typing import Any

import mazelib
from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator
from mazelib.generate.Kruskal import Kruskal
from mazelib.generate.Prims import Prims
from mazelib.solve.ShortestPath import ShortestPath

from benchmarks.measuring import LARGEST, Result, medians, milliseconds
from mazecore import Code, build
from mazecore.codes.shapes import grid_of

_PEERS = (("backtracker", BacktrackingGenerator, 2), ("prim", Prims, 4), ("kruskal", Kruskal, 100))


def _ours(code: Code | str) -> float:
    grid_of.cache_clear()  # the peer has no grid to reuse either
    gc.collect()
    return milliseconds(partial(build, code))


def _peer_maze(generator: Any) -> Any:
    maze = mazelib.Maze(1)
    maze.generator = generator(60, 60)
    return maze


def _theirs(generator: Any) -> float:
    gc.collect()
    return milliseconds(_peer_maze(generator).generate)


def run() -> Iterator[Result]:
    for name, generator, target in _PEERS:
        code = Code(name[0], 60, 60, "k3j9x2")
        ours, theirs = medians(9, partial(_ours, code), partial(_theirs, generator))
        yield Result(f"build 60×60, {name}", ours, theirs, "ms", "mazelib", times_as_fast=target)

    peer, maze = _peer_maze(BacktrackingGenerator), build("b60x60-k3j9x2")
    peer.generate()
    peer.start, peer.end, peer.solver = (0, 1), (120, 119), ShortestPath()
    ours, theirs = medians(
        3, lambda: milliseconds(partial(maze.route_from, 0)), lambda: milliseconds(peer.solve)
    )
    yield Result("solve 60×60", ours, theirs, "ms", "mazelib", times_as_fast=50)

    for name, text in LARGEST.items():
        ours, square = medians(15, partial(_ours, text), partial(_ours, maze.code))
        per_cell = 1000 * ours / len(build(text).links), 1000 * square / len(maze.links)
        yield Result(f"build the largest {name}, a cell", *per_cell, "µs", "square", at_most=2)
