"""What is drawn in a maze besides its walls: where, how large and in what shape.

Screen and paper both draw these. They add only colour and weight.
"""

from enum import Enum
from typing import NamedTuple

from mazecore.geometry import Point, between, on_circle
from mazecore.grids.base import Grid

ARROW_REACH = 2.2
"""How far from the wall an arrow ends, in its own radii."""


class Role(Enum):
    WAY_IN = "way in"
    WAY_OUT = "way out"
    ENTRANCE = "entrance"
    EXIT = "exit"


class Mark(NamedTuple):
    role: Role
    at: Point
    radius: float
    facing: Point = (0, 0)

    def placed(self, outline: list[Point]) -> list[Point]:
        """From a box of -1 to 1 round the mark, to maze units."""
        return [(self.at[0] + x * self.radius, self.at[1] + y * self.radius) for x, y in outline]


def arrows(grid: Grid, radius: float = 0.3) -> list[Mark]:
    """One in at the entrance, and one out where the exit has a gap."""
    return [
        Mark(role, gate.outside((ARROW_REACH - 0.8) * radius), radius, (sign * x, sign * y))
        for gate, role, sign in zip(grid.gates, (Role.WAY_IN, Role.WAY_OUT), (-1, 1), strict=False)
        for x, y in [gate.outwards]
    ]


def entrance(at: Point) -> Mark:
    return Mark(Role.ENTRANCE, at, 0.37)


def goal(at: Point, roomy: bool = False) -> Mark:
    return Mark(Role.EXIT, at, 0.7 if roomy else 0.34)


def ends(grid: Grid) -> list[Mark]:
    """An exit without a gap is a hub, which has room for a larger star."""
    centres = grid.centres
    return [entrance(centres[grid.entrance]), goal(centres[grid.exit], not grid.exit_faces)]


def star() -> list[Point]:
    return [on_circle((0, 0), 0.48 if tip % 2 else 1, tip / 10) for tip in range(10)]


def arrow(facing: Point) -> list[Point]:
    x, y = facing
    tail, tip = (-0.8 * x, -0.8 * y), (0.8 * x, 0.8 * y)
    neck = between(tail, tip, 0.45)
    corners = [(tail, 0.224), (neck, 0.224), (neck, 0.7), (tip, 0)]
    corners += [(point, -offset) for point, offset in reversed(corners[:-1])]
    return [(left - y * offset, top + x * offset) for (left, top), offset in corners]
