"""A maze as lines and arcs in maze units, for screen and paper alike."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

from mazecore.geometry import Point, Stroke, between, on_circle
from mazecore.grids.base import OUTSIDE, Grid
from mazecore.maze import Maze


def walls(maze: Maze) -> list[Stroke]:
    """Every wall, with those that continue each other joined into one stroke."""
    gaps = [gate.side for gate in maze.grid.gates]
    return _joined(
        (side.stroke, side.course)
        for side in maze.grid.sides
        if (
            side not in gaps if side.beyond == OUTSIDE else side.beyond not in maze.links[side.cell]
        )
    )


def _joined(pieces: Iterable[tuple[Stroke, object]]) -> list[Stroke]:
    strokes: list[Stroke] = []
    loose_ends: dict[tuple[Point, object], int] = {}
    for piece, course in pieces:
        index = loose_ends.pop((piece.start, course), None)
        if index is None:
            index = len(strokes)
            strokes.append(piece)
        else:
            strokes[index] = strokes[index].joined(piece)
        loose_ends[piece.end, course] = index
    return strokes


def route_dots(grid: Grid, cells: Sequence[int]) -> list[Point]:
    """A route as two dots a step, which nobody takes for a wall."""
    ways = (grid.way(cell, onward) for cell, onward in pairwise(cells))
    return [along(way, share) for way in ways for share in (0.5, 1)][:-1]


def along(line: Sequence[Point], share: float) -> Point:
    """The point part of the way along a line, counting its pieces as equally long."""
    position = share * (len(line) - 1)
    index = min(int(position), len(line) - 2)
    return between(line[index], line[index + 1], position - index)


def star(centre: Point, radius: float) -> list[Point]:
    return [on_circle(centre, radius * (0.48 if tip % 2 else 1), tip / 10) for tip in range(10)]


def arrow(tail: Point, tip: Point, width: float) -> list[Point]:
    length = math.dist(tail, tip)
    across = ((tail[1] - tip[1]) / length * width, (tip[0] - tail[0]) / length * width)
    neck = between(tail, tip, 0.45)
    corners = [(tail, 0.16), (neck, 0.16), (neck, 0.5), (tip, 0)]
    corners += [(point, -offset) for point, offset in reversed(corners[:-1])]
    return [(x + across[0] * offset, y + across[1] * offset) for (x, y), offset in corners]


def ribbon(line: Sequence[Point], width: float) -> list[Point]:
    """The polygon that a straight or gently curved line covers, evenly thick at any angle."""
    left, right = [], []
    for index, (x, y) in enumerate(line):
        before, after = line[max(index - 1, 0)], line[min(index + 1, len(line) - 1)]
        reach = width / 2 / (math.dist(before, after) or 1)
        across_x, across_y = (before[1] - after[1]) * reach, (after[0] - before[0]) * reach
        left.append((x + across_x, y + across_y))
        right.append((x - across_x, y - across_y))
    return left + right[::-1]
