"""Where a picture can stand by a gate, clear of every wall. Lengths are in maze units."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count, islice
from math import ceil, cos, radians, sin
from typing import NamedTuple

from game.paper.page import Box
from mazecore import Code
from mazecore.geometry import Point
from mazecore.grids.base import OUTSIDE
from mazecore.marks import Mark

# In degrees from straight out of the gate.
_TURNS = (0, 50, -50, 90, -90, 125, -125)
_STEPS_TO_A_SIDE = 12
_LEAST_POINTS = 200


class Perch(NamedTuple):
    box: Box
    awkwardness: float
    """0 straight behind the arrow. It is weighed against the share by which the maze could grow."""


def perches(kind: Code, arrow: Mark, outwards: Point, side: float, gap: float) -> list[Perch]:
    """Behind the arrow, where there is always one, and to either side of it."""
    (x, y), (dx, dy), step = arrow.at, outwards, side / _STEPS_TO_A_SIDE
    # Only the way straight out is followed far.
    near = [
        (a, b)
        for a, b in _solid(kind)
        if abs((a - x) * dy - (b - y) * dx) < 3 * side and (a - x) * dx + (b - y) * dy > -3 * side
    ]
    found = []
    for degrees in _TURNS:
        cosine, sine = cos(radians(degrees)), sin(radians(degrees))
        aside = dx * cosine - dy * sine, dx * sine + dy * cosine
        reach = (side / 2 + arrow.radius) / max(map(abs, aside))
        start = x + aside[0] * reach, y + aside[1] * reach
        for push in dict.fromkeys([outwards, aside]):
            tries = _pushed(start, push, step, side / 2 + gap, near)
            for steps, middle in islice(tries, _STEPS_TO_A_SIDE * 3 // 4 if degrees else None):
                if middle:
                    awkwardness = abs(degrees) / 3000 + 0.05 * steps / _STEPS_TO_A_SIDE
                    found.append(Perch(Box.square(middle, side), awkwardness))
                    break
    return found


def _pushed(
    start: Point, push: Point, step: float, reach: float, solid: Sequence[Point]
) -> Iterator[tuple[int, Point | None]]:
    """Each place further along, or None while the maze is within reach of it."""
    for steps in count():
        x, y = start[0] + push[0] * step * steps, start[1] + push[1] * step * steps
        left, top, right, bottom = x - reach, y - reach, x + reach, y + reach
        blocked = any(top < b < bottom and left < a < right for a, b in solid)
        yield steps, None if blocked else (x, y)


@lru_cache(maxsize=16)
def _solid(kind: Code) -> list[Point]:
    """Points along the outline, and all over the inside."""
    grid = kind.grid()
    rim = [side.stroke for side in grid.sides if side.beyond == OUTSIDE]
    pieces = ceil(_LEAST_POINTS / len(rim))
    along = (stroke.at(piece / pieces) for stroke in rim for piece in range(pieces + 1))
    return [*along, *grid.centres]
