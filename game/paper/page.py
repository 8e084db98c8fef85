"""A page as flat data, in millimetres from its top left corner. The writers know nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise, starmap
from math import ceil, dist, sqrt
from typing import NamedTuple

from mazecore.geometry import Point, Stroke, on_bezier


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


class Curve(NamedTuple):
    """A cubic Bézier curve."""

    start: Point
    first_pull: Point
    last_pull: Point
    end: Point

    def at(self, share: float) -> Point:
        return on_bezier(self, share)

    def points(self, tolerance: float) -> list[Point]:
        """The curve as short lines, which stray from it by about `tolerance` at most."""
        pieces = ceil(sqrt(sum(starmap(dist, pairwise(self))) / 2 / tolerance))
        return [self.at(piece / pieces) for piece in range(pieces + 1)]


class Path(NamedTuple):
    strokes: Sequence[Stroke | Curve]
    width: float
    upright: bool = False
    """Every stroke runs rightwards or downwards, and has square ends instead of round ones."""
    kind: str = "line"


class Polygon(NamedTuple):
    corners: Sequence[Point]
    white: bool = False


class Disc(NamedTuple):
    centre: Point
    radius: float
    white: bool = False


Shape = Path | Polygon | Disc | Label


class Drawing(NamedTuple):
    """Shapes in units of their own, each on top of the last, to be scaled and put at `origin`."""

    kind: str
    title: str
    box: Box
    """All that it can touch."""
    origin: Point
    scale: float
    shapes: Sequence[Shape]


class Link(NamedTuple):
    box: Box
    address: str


@dataclass(frozen=True)
class Page:
    size: tuple[float, float]
    dpi: int
    title: str
    drawings: Sequence[Drawing]
    labels: Sequence[Label]
    lines: Sequence[Box]
    """To write on."""
    links: Sequence[Link] = field(default=(), kw_only=True)
    """One for each maze, in order, or none."""
