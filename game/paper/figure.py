"""Where a maze goes on a page, and how large. Its code is enough to tell: nothing is built."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from game.paper.page import Box
from mazecore import Code
from mazecore.geometry import Point
from mazecore.glyphs import DECK


class Footprint(NamedTuple):
    """What the layout needs to know of a grid."""

    width: float
    height: float
    clearance: float
    arrow_reach: tuple[float, float]
    upright: bool


def footprint(code: Code) -> Footprint:
    return _footprint(replace(code, algorithm="b", seed="0"))


@lru_cache(maxsize=128)
def _footprint(kind: Code) -> Footprint:
    grid = kind.grid()
    across, down = (max(abs(gate.outwards[axis]) for gate in grid.gates) for axis in (0, 1))
    clearance = DECK if "bridges" in kind.twists else grid.clearance
    return Footprint(*grid.extent, clearance, (across, down), grid.upright and not has_lanes(kind))


def has_lanes(code: Code) -> bool:
    """Whether its solution can cross itself or double back, which a line of dots cannot show."""
    return not {"loops", "dark"}.issuperset(code.twists)


class Figure(NamedTuple):
    """Lengths are in millimetres, and `scale` is that of one maze unit."""

    code: Code
    origin: Point
    scale: float
    wall: float
    arrow: float
    solved: bool

    @property
    def box(self) -> Box:
        """All that it can touch, arrows included."""
        width, height, *_ = footprint(self.code)
        rim = self.arrow + self.wall
        left, top = self.origin[0] - rim, self.origin[1] - rim
        return Box(left, top, width * self.scale + 2 * rim, height * self.scale + 2 * rim)


def figure_in(slot: Box, code: Code, wall: float | None, solved: bool) -> Figure:
    shape = footprint(code)
    roughly = min(slot.width / shape.width, slot.height / shape.height)
    wall = wall or _usual_wall(code, roughly, solved)
    arrow = min(max(roughly * 0.7, 4), 9, min(slot.width, slot.height) / 16 + 1)
    room_x, room_y = (2 * arrow * reach + wall for reach in shape.arrow_reach)
    scale = min((slot.width - room_x) / shape.width, (slot.height - room_y) / shape.height)
    left = slot.left + (slot.width - shape.width * scale) / 2
    top = slot.top + (slot.height - shape.height * scale) / 2
    return Figure(code, (left, top), scale, wall, arrow, solved)


def _usual_wall(code: Code, cell: float, solved: bool) -> float:
    if solved and has_lanes(code):
        # Much finer than the line, so that nobody takes one for the other.
        return min(max(cell * 0.03, 0.12), 0.3)
    share = 0.06 if "bridges" in code.twists else 0.1  # between two corridors there are two
    return min(max(cell * share, 0.18), 1.2)
