"""Puts the Minotaur in the player's way, where it can be lured aside."""

from collections.abc import Sequence
from dataclasses import replace

from mazecore.grids.base import Grid
from mazecore.making.layout import MISSING, Layout
from mazecore.maze import Maze
from mazecore.play.rules import CHASES_AT_A_TIME
from mazecore.play.state import State
from mazecore.solver import BreadthFirst, distances
from mazecore.work import Work

# Fewer extra steps than this are a sidestep, not a lure.
_LURE = 3


def with_one_way_out(grid: Grid) -> Sequence[Sequence[int]]:
    """The neighbours, with the exit as a dead end: then the Minotaur never stands in it."""
    neighbours = list(grid.neighbours)
    kept, *others = neighbours[grid.exit]
    neighbours[grid.exit] = (kept,)
    for other in others:
        neighbours[other] = tuple(cell for cell in neighbours[other] if cell != grid.exit)
    return neighbours


def with_minotaur(layout: Layout) -> Work[Maze]:
    """The finished maze. It has no Minotaur if that one would leave no way to win."""
    route = layout.direct_route()
    empty = layout.maze()
    maze = replace(empty, minotaur=layout.pick(route[2 * len(route) // 3 : -1]))
    if sidestep := (yield from _sidestep(maze)):
        layout.flaws += len(route) + _LURE - len(sidestep)
    elif not (yield from maze.solving()):
        layout.flaws += MISSING
        return empty
    return maze


def _sidestep(maze: Maze) -> Work[list[tuple[State, int]]]:
    """A shortest win, if it needs no lure. Most layouts fail here, at a tenth of the cost."""
    rules, to_go = maze.rules, distances(maze.links, [maze.exit])

    def onward(node: tuple[State, int]) -> list[tuple[State, int]]:
        state, left = node
        in_time = (cell for cell in rules.moves(state) if to_go[cell] < left)
        return [(rules.after(state, cell), left - 1) for cell in in_time]

    start = rules.start, to_go[maze.entrance] + _LURE - 1
    return BreadthFirst(onward, start, lambda node: rules.won(node[0])).routing(CHASES_AT_A_TIME)
