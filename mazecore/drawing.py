"""A maze as lines and arcs in maze units, for screen and paper alike."""

import math
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from mazecore.geometry import Point, Stroke, between
from mazecore.grids.base import OUTSIDE, Side
from mazecore.maze import Maze

OUTLINE_WEIGHT = 3
"""How many times as heavy as the inner walls the outline is."""


class Walls(NamedTuple):
    outline: list[Stroke]
    """Round the maze and round its holes, with gaps for the gates."""
    inner: list[Stroke]


def walls(maze: Maze, joined: bool = True, bridges: Collection[int] = ()) -> list[Stroke]:
    """Every wall, but not the rails of those `bridges` that are drawn as marks.

    Walls that continue each other are `joined` into one stroke.
    """
    return _strokes(_closed(maze, bridges), joined)


def walls_apart(maze: Maze, joined: bool = True, bridges: Collection[int] = ()) -> Walls:
    """The same as `walls`, for drawing the outline heavier."""
    closed = _closed(maze, bridges)
    outline = [side for side in closed if side.beyond == OUTSIDE]
    inner = [side for side in closed if side.beyond != OUTSIDE]
    return Walls(_strokes(outline, joined), _strokes(inner, joined))


def _closed(maze: Maze, bridges: Collection[int]) -> list[Side]:
    links, gaps = maze.links, [gate.side for gate in maze.grid.gates]
    closed = [
        side
        for side in maze.grid.sides
        if (side not in gaps if side.beyond == OUTSIDE else side.beyond not in links[side.cell])
    ]
    if bridges:
        closed = [
            side for side in closed if side.cell not in bridges and side.beyond not in bridges
        ]
    return closed


def _strokes(sides: list[Side], joined: bool) -> list[Stroke]:
    return joined_up(sides) if joined else [side.stroke for side in sides]


def joined_up(sides: Iterable[Side]) -> list[Stroke]:
    """Each run of sides is known by where it ends so far, and has its first and its last."""
    runs: dict[tuple[Point, object], tuple[Stroke, Stroke]] = {}
    for _, _, stroke, course in sides:
        run = runs.pop((stroke.start, course), None)
        runs[stroke.end, course] = run[0] if run else stroke, stroke
    return [first if first is last else first.joined(last) for first, last in runs.values()]


def along(line: Sequence[Point], share: float) -> Point:
    """The point part of the way along a line, counting its pieces as equally long."""
    position = share * (len(line) - 1)
    index = min(int(position), len(line) - 2)
    return between(line[index], line[index + 1], position - index)


def ribbon(line: Sequence[Point], width: float) -> list[Point]:
    """The polygon that a straight or gently curved line covers, evenly thick at any angle."""
    if len(line) == 2:  # by far the most common, and worth a quick way
        (x0, y0), (x1, y1) = line
        reach = width / 2 / (math.hypot(x1 - x0, y1 - y0) or 1)
        dx, dy = (y0 - y1) * reach, (x1 - x0) * reach
        return [(x0 + dx, y0 + dy), (x1 + dx, y1 + dy), (x1 - dx, y1 - dy), (x0 - dx, y0 - dy)]
    left, right, half = [], [], width / 2
    befores, afters = [line[0], *line[:-1]], [*line[1:], line[-1]]
    for (x0, y0), (x, y), (x1, y1) in zip(befores, line, afters, strict=True):
        reach = half / (math.hypot(x1 - x0, y1 - y0) or 1)
        dx, dy = (y0 - y1) * reach, (x1 - x0) * reach
        left.append((x + dx, y + dy))
        right.append((x - dx, y - dy))
    return left + right[::-1]
