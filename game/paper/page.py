"""A page as plain data, in millimetres from its top left corner. Every writer draws these."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from mazecore import Code, Maze, build, drawing, marks
from mazecore.geometry import Point, Stroke


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height


class Label(NamedTuple):
    text: str
    x: float
    baseline: float
    size: float
    anchor: float = 0
    """How much of the text lies left of `x`: 0, a half or 1."""
    bold: bool = False


class Disc(NamedTuple):
    centre: Point
    radius: float


@dataclass(frozen=True)
class Figure:
    """One maze on a page. What it draws is in maze units, to be scaled and put at `origin`."""

    code: Code
    origin: Point
    scale: float
    wall: float
    arrow: float
    upright: bool
    """Whether every wall is level or plumb."""
    solved: bool

    @cached_property
    def maze(self) -> Maze:
        return build(self.code)

    @property
    def box(self) -> Box:
        """All that it can touch, arrows included."""
        width, height = self.code.grid().extent
        rim = self.arrow + self.wall
        left, top = self.origin[0] - rim, self.origin[1] - rim
        return Box(left, top, width * self.scale + 2 * rim, height * self.scale + 2 * rim)

    def walls(self) -> list[Stroke]:
        return drawing.walls(self.maze)

    def polygons(self) -> list[list[Point]]:
        """An arrow in at the entrance, a star on the exit, and an arrow out."""
        grid = self.maze.grid
        star = marks.ends(grid)[1]
        arrows = marks.arrows(grid, self.arrow / self.scale / marks.ARROW_REACH)
        return [star.placed(marks.star()), *(a.placed(marks.arrow(a.facing)) for a in arrows)]

    def discs(self) -> list[Disc]:
        """The dot at the entrance, and the solution's dots."""
        grid = self.maze.grid
        route = drawing.route_dots(grid, self.maze.solution) if self.solved else []
        radius = min(0.19 * grid.clearance, 1.6 / self.scale)
        return [Disc(grid.centres[grid.entrance], 0.22), *(Disc(dot, radius) for dot in route)]


@dataclass(frozen=True)
class Page:
    size: tuple[float, float]
    dpi: int
    figures: Sequence[Figure]
    labels: Sequence[Label]
    rules: Sequence[Box]

    @property
    def codes(self) -> str:
        return " ".join(str(figure.code) for figure in self.figures)
