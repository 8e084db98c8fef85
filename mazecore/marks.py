"""What is drawn in a maze besides its walls: where, how large and in what shape.

Screen and paper both draw these. They add only colour and weight.
"""

from collections.abc import Sequence
from enum import Enum
from math import dist
from typing import NamedTuple

from mazecore import glyphs
from mazecore.geometry import Point, Stroke, between, on_circle, towards, unit
from mazecore.grids.base import Gate, Grid
from mazecore.maze import Maze

ARROW_REACH = 2.2
"""How far from the wall an arrow ends, in its own radii."""


class Role(Enum):
    WAY_IN = "way in"
    WAY_OUT = "way out"
    ENTRANCE = "entrance"
    EXIT = "exit"
    KEY = "key"
    DOOR = "door"
    GEM = "gem"
    MINOTAUR = "minotaur"
    BRIDGE = "bridge"


class Mark(NamedTuple):
    role: Role
    at: Point
    radius: float
    facing: Point = (0, 0)
    """Where an arrow points, which way a door is passed, or how a bridge's deck runs."""
    pair: int = 0
    """0 to 2, the same for a key and its door."""
    side: Stroke | None = None
    """What a door closes."""

    def placed(self, outline: list[Point]) -> list[Point]:
        """From a box of -1 to 1 round the mark, to maze units."""
        return [(self.at[0] + x * self.radius, self.at[1] + y * self.radius) for x, y in outline]


def arrows(grid: Grid, radius: float = 0.3, reach: float = ARROW_REACH) -> list[Mark]:
    """One in at the entrance, and one out where the exit has a gap."""
    return arrows_at(grid.gates, radius, reach)


def arrows_at(gates: Sequence[Gate], radius: float, reach: float) -> list[Mark]:
    return [
        Mark(role, gate.outside((reach - 0.8) * radius), radius, (sign * x, sign * y))
        for gate, role, sign in zip(gates, (Role.WAY_IN, Role.WAY_OUT), (-1, 1), strict=False)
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


def of_twists(maze: Maze) -> list[Mark]:
    """As they stand before the first move, the lowest first."""
    grid, doors = maze.grid, list(enumerate(maze.doors))
    return [
        *(bridge(grid, cell, tunnel) for cell, tunnel in maze.bridges.items()),
        *(door(grid, passage, pair) for pair, (passage, _) in doors),
        *(key(grid, cell, pair) for pair, (_, cell) in doors),
        *(gem(grid, cell) for cell in maze.gems),
        *([] if maze.minotaur is None else [minotaur(grid, maze.minotaur)]),
    ]


def kept_apart(found: Sequence[Mark]) -> list[Mark]:
    """Two that would overlap, as a lock does with what lies beside it, shrink until they touch."""

    def share(mark: Mark) -> float:
        others = (other for other in found if other.at != mark.at)
        return min([1, *(dist(mark.at, o.at) / (mark.radius + o.radius) for o in others)])

    return [mark._replace(radius=mark.radius * share(mark)) for mark in found]


def key(grid: Grid, cell: int, pair: int) -> Mark:
    return Mark(Role.KEY, grid.centres[cell], _inside(grid), pair=pair)


def door(grid: Grid, passage: tuple[int, int], pair: int) -> Mark:
    """Its lock sits in the middle of its side. A tunnel's door is at its first mouth."""
    near, far = passage
    if far not in grid.neighbours[near]:
        far = (near + far) // 2
    side = next(side.stroke for side in grid.sides if side[:2] in ((near, far), (far, near)))
    x, y = unit(towards(side.start, side.end))
    onward = towards(grid.centres[near], grid.centres[far])
    facing = (-y, x) if x * onward[1] > y * onward[0] else (y, -x)
    radius = 0.24 + 0.11 * min(dist(side.start, side.end), 1.8)
    return Mark(Role.DOOR, side.at(0.5), radius, facing, pair, side)


def gem(grid: Grid, cell: int) -> Mark:
    return Mark(Role.GEM, grid.centres[cell], 0.92 * _inside(grid))


def minotaur(grid: Grid, cell: int) -> Mark:
    return Mark(Role.MINOTAUR, grid.centres[cell], _inside(grid))


def bridge(grid: Grid, cell: int, tunnel: tuple[int, int]) -> Mark:
    """Its box is its whole cell."""
    x, y = unit(towards(*(grid.centres[end] for end in tunnel)))
    return Mark(Role.BRIDGE, grid.centres[cell], 0.5, (abs(y), abs(x)))


def _inside(grid: Grid) -> float:
    return 0.18 + 0.2 * grid.clearance


def glyph(mark: Mark) -> glyphs.Glyph:
    """A mark's picture, to be `placed`. A door's is its lock, and a bridge's its rails."""
    match mark.role:
        case Role.WAY_IN | Role.WAY_OUT:
            return glyphs.Glyph([arrow(mark.facing)])
        case Role.ENTRANCE:
            return glyphs.Glyph([glyphs.emblem(0)])
        case Role.EXIT:
            return glyphs.Glyph([star()])
        case Role.KEY:
            return glyphs.key(mark.pair)
        case Role.DOOR:
            return glyphs.lock(mark.pair)
        case Role.GEM:
            return glyphs.gem()
        case Role.MINOTAUR:
            return glyphs.minotaur()
        case Role.BRIDGE:
            return glyphs.rails(mark.facing)


def star() -> list[Point]:
    return [on_circle((0, 0), 0.48 if tip % 2 else 1, tip / 10) for tip in range(10)]


def arrow(facing: Point) -> list[Point]:
    x, y = facing
    tail, tip = (-0.8 * x, -0.8 * y), (0.8 * x, 0.8 * y)
    neck = between(tail, tip, 0.45)
    corners = [(tail, 0.224), (neck, 0.224), (neck, 0.7), (tip, 0)]
    corners += [(point, -offset) for point, offset in reversed(corners[:-1])]
    return [(left - y * offset, top + x * offset) for (left, top), offset in corners]
