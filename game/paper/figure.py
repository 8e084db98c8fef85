"""Where a maze goes on a page, and how large. Its code is enough to tell: nothing is built."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from game.paper.page import Box
from mazecore import Code
from mazecore.geometry import Point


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
    return Footprint(*grid.extent, grid.clearance, (across, down), grid.upright)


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
    wall = wall or min(max(roughly * 0.1, 0.18), 1.2)
    arrow = min(max(roughly * 0.7, 4), 9, min(slot.width, slot.height) / 16 + 1)
    room_x, room_y = (2 * arrow * reach + wall for reach in shape.arrow_reach)
    scale = min((slot.width - room_x) / shape.width, (slot.height - room_y) / shape.height)
    left = slot.left + (slot.width - shape.width * scale) / 2
    top = slot.top + (slot.height - shape.height * scale) / 2
    return Figure(code, (left, top), scale, wall, arrow, solved)
