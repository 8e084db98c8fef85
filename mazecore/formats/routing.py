"""The searches of `solver`, for millions of cells: the same order, and a byte for each cell."""

from array import array
from collections.abc import Callable, Sequence
from typing import NamedTuple

from mazecore.formats.floor import DOWN, GOAL, LEFT, RIGHT, UP, Floor

_START = 32


class Found(NamedTuple):
    route: Sequence[int]
    """Empty if no goal can be reached."""
    visited: int
    last: int
    """The cell that was examined last."""


def breadth_first(floor: Floor) -> Found:
    """A ring of cells at a time, all equally far from the start."""
    width, ways = floor.width, floor.ways
    came = bytearray(len(ways))
    came[floor.entrance] = _START
    ring, visited, cell = [floor.entrance], 0, floor.entrance
    while ring:
        onward = []
        for cell in ring:
            way = ways[cell]
            if way >= GOAL:
                return Found(_route(floor, came, cell), visited + ring.index(cell) + 1, cell)
            # Written out, as a loop over the four would take a sixth longer.
            if way & UP and not came[other := cell - width]:
                came[other] = UP
                onward.append(other)
            if way & LEFT and not came[other := cell - 1]:
                came[other] = LEFT
                onward.append(other)
            if way & RIGHT and not came[other := cell + 1]:
                came[other] = RIGHT
                onward.append(other)
            if way & DOWN and not came[other := cell + width]:
                came[other] = DOWN
                onward.append(other)
        visited += len(ring)
        ring = onward
    return Found((), visited, cell)


def depth_first(floor: Floor) -> Found:
    ways, backwards = floor.ways, list(floor.steps.items())[::-1]
    moves = [[(way, step) for way, step in backwards if open & way] for open in range(GOAL)]
    came, examined = bytearray(len(ways)), bytearray(len(ways))
    stack, last = array("i", [floor.entrance]), floor.entrance
    while stack:
        if examined[cell := stack.pop()]:
            continue
        examined[last := cell] = 1
        if ways[cell] >= GOAL:
            return Found(_route(floor, came, cell), examined.count(1), cell)
        for way, step in moves[ways[cell]]:
            if not examined[cell + step]:
                came[cell + step] = way
                stack.append(cell + step)
    return Found((), examined.count(1), last)


def _route(floor: Floor, came: bytearray, cell: int) -> Sequence[int]:
    """`came` has the way by which each cell was entered."""
    cells, steps, entrance = array("i", [cell]), floor.steps, floor.entrance
    while cell != entrance:
        cell -= steps[came[cell]]
        cells.append(cell)
    cells.reverse()
    return cells


QUICK_SEARCHES: dict[str, Callable[[Floor], Found]] = {"bfs": breadth_first, "dfs": depth_first}
