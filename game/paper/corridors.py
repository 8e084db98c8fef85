"""A maze with bridges. Each corridor has walls of its own, so it can pass under another."""

from collections.abc import Iterator
from functools import partial

from mazecore import Maze, drawing, marks
from mazecore.geometry import Arc, Line, Point, Stroke
from mazecore.glyphs import DECK
from mazecore.grids.base import Side
from mazecore.marks import Mark

_HALF = DECK / 2
_BEND = 0.26
_RAIL = 0.44
# A cell's quarters, clockwise from the top.
_QUARTERS = ((1, -1), (1, 1), (-1, 1), (-1, -1))


def walls(maze: Maze) -> list[Stroke]:
    """Corners are round, so only a crossing has a sharp one."""
    lines, arcs = [], []
    for cell in range(len(maze.links)):
        for stroke in _of_cell(maze, cell):
            if isinstance(stroke, Arc):
                arcs.append(stroke)
            else:
                line = Line(*sorted((round(x, 3), round(y, 3)) for x, y in stroke))
                lines.append(Side(cell, cell, line, line.course()))
    return [*drawing.joined_up(sorted(lines, key=lambda side: side.stroke)), *arcs]


def rails(maze: Maze) -> list[Line]:
    """Two for each bridge, to be drawn heavier than the walls."""
    found = []
    for cell, tunnel in maze.bridges.items():
        bridge = marks.bridge(maze.grid, cell, tunnel)
        (x, y), (across, down) = bridge.at, bridge.facing
        for side in (-_HALF, _HALF):
            start, end = (
                (x + across * reach + down * side, y + down * reach + across * side)
                for reach in (-_RAIL, _RAIL)
            )
            found.append(Line(start, end))
    return found


def fitted(mark: Mark) -> Mark:
    """To a corridor that is narrower than its cell."""
    side = mark.side and Line(mark.side.at(0.5 - _HALF), mark.side.at(0.5 + _HALF))
    return mark._replace(radius=min(mark.radius, _HALF - 0.05), side=side)


def _of_cell(maze: Maze, cell: int) -> Iterator[Stroke]:
    centres = maze.grid.centres
    x, y = centres[cell]
    ways = [(centres[other][0] - x, centres[other][1] - y) for other in maze.links[cell]]
    ways += [gate.outwards for gate in maze.grid.gates if gate.side.cell == cell]
    for turn, (right, down) in enumerate(_QUARTERS):
        at = partial(_in_quarter, centres[cell], right, down)
        level = any(way[0] * right > 0 for way in ways)
        plumb = any(way[1] * down > 0 for way in ways)
        if cell in maze.bridges:  # the tunnel's wall runs on until the deck hides it
            yield Line(at(_HALF, _HALF), at(_HALF, 0.5) if level else at(0.5, _HALF))
        if level and plumb:
            first = (turn + 2) % 4 / 4
            yield Arc(at(0.5, 0.5), 0.5 - _HALF, first, first + 0.25)
        elif level:
            yield Line(at(0, _HALF), at(0.5, _HALF))
        elif plumb:
            yield Line(at(_HALF, 0), at(_HALF, 0.5))
        else:
            straight = _HALF - _BEND
            yield Line(at(0, _HALF), at(straight, _HALF))
            yield Line(at(_HALF, 0), at(_HALF, straight))
            yield Arc(at(straight, straight), _BEND, turn / 4, turn / 4 + 0.25)


def _in_quarter(centre: Point, right: int, down: int, x: float, y: float) -> Point:
    return centre[0] + x * right, centre[1] + y * down
