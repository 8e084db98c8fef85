"""All that is drawn into the maze itself: walls, trail and solution, found by where they lie."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from game.ui.line_index import Area, Atlas, area_of, buckets_of
from game.ui.theme import Colour, Theme, mix
from game.view.canvas import Canvas, Polyline
from game.view.glider import shared_length
from mazecore import Maze, drawing

_SHADES = 8
_CELLS_PER_SHADE = 3
_MOST_GLOW_RINGS = 5


class Widths(NamedTuple):
    wall: int
    glow: int
    trail: int
    dash: int

    @classmethod
    def at(cls, scale: float, clearance: float) -> "Widths":
        corridor = scale * clearance
        wall = max(1, round(min(scale * 0.13, 3 + scale * 0.06)))
        glow = round(min(scale * 0.17, 4 + scale * 0.08))
        return cls(wall, glow, max(1, round(corridor * 0.3)), max(1, round(corridor * 0.17)))

    @property
    def reach(self) -> int:
        """How far ink can lie from the line that it follows."""
        return max(self.wall // 2 + self.glow, self.trail // 2) + 2


class Ink:
    def __init__(self, maze: Maze, on_change: Callable[[Area], None]) -> None:
        self.grid = maze.grid
        self._on_change = on_change
        self.walls, self._trail_lines, self._dashes = Atlas(), Atlas(), Atlas()
        self.unsketched: set[Area] = set()
        """Where a route has changed since `Sketch` last looked."""
        self._trail: Sequence[int] = [maze.entrance]
        self._route: dict[int, int] = {}
        # pygame takes as long over a slanted line as it is long, however little of it is in view.
        for index, wall in enumerate(drawing.walls(maze, joined=maze.grid.upright)):
            self.walls.add(index, wall.points())

    def set_trail(self, trail: Sequence[int]) -> None:
        shared = shared_length(self._trail, trail)
        for depth in range(shared, len(self._trail)):
            self._changed(self._trail_lines.remove(depth))
        for depth in range(shared, len(trail)):
            way = self.grid.way(*sorted(trail[depth - 1 : depth + 1]))
            self._changed(self._trail_lines.add(depth, way))
        self._trail = trail

    def set_route(self, cells: Sequence[int]) -> None:
        """The solution, or a hint: one dash for each step."""
        route = dict(pairwise(cells))
        for cell, _ in self._route.items() - route.items():
            self._changed(self._dashes.remove(cell))
        for cell, onward in route.items() - self._route.items():
            way = self.grid.way(*sorted((cell, onward)))
            dash = [drawing.along(way, 0.3), *way[1:-1], drawing.along(way, 0.7)]
            self._changed(self._dashes.add(cell, dash))
        self._route = route

    def lines_about(self, area: Area) -> float:
        """Roughly how many lines an area has, without finding them."""
        across, down = self.grid.extent
        width, height = min(area[2], across) - max(area[0], 0), min(area[3], down) - max(area[1], 0)
        lines = len(self.walls.lines) + len(self._trail) + len(self._route)
        return lines * max(width, 0) * max(height, 0) / (across * down)

    def paint_glow(
        self, canvas: Canvas, walls: list[Polyline], theme: Theme, widths: Widths
    ) -> None:
        """Rings from faint to strong are a blur that needs nothing from outside the canvas."""
        placed = canvas.place(walls)
        for ring, colour in _glow_rings(theme, min((widths.glow + 1) // 2, _MOST_GLOW_RINGS)):
            canvas.stroke(placed, colour, widths.wall + 2 * round(widths.glow * ring))

    def paint_routes(self, canvas: Canvas, area: Area, theme: Theme, widths: Widths) -> None:
        for colour, lines in self._trail_by_shade(area, theme):
            canvas.stroke(canvas.place(lines), colour, widths.trail)
        dashes = canvas.place(self._dashes.lines_within(area))
        canvas.stroke(dashes, theme.ground, widths.trail)
        canvas.stroke(dashes, theme.solution, widths.dash)

    def sketch(self, canvas: Canvas, area: Area, theme: Theme, widths: Widths) -> None:
        for colour, lines in self._trail_by_shade(area, theme):
            canvas.sketch(lines, colour, widths.trail)
        canvas.sketch(self._dashes.lines_within(area), theme.solution, widths.dash)
        canvas.sketch(self.walls.lines_within(area), theme.wall, widths.wall)

    def _changed(self, area: Area) -> None:
        self.unsketched.update(map(area_of, buckets_of(area)))
        self._on_change(area)

    def _trail_by_shade(self, area: Area, theme: Theme) -> list[tuple[Colour, list[Polyline]]]:
        shades: defaultdict[int, list[Polyline]] = defaultdict(list)
        for depth in self._trail_lines.within(area):
            shades[_shade(depth)].append(self._trail_lines.lines[depth])
        return [(_colour(theme, shade), shades[shade]) for shade in sorted(shades)]


def _shade(depth: int) -> int:
    return abs((depth // _CELLS_PER_SHADE + _SHADES) % (2 * _SHADES) - _SHADES)


@cache
def _glow_rings(theme: Theme, count: int) -> list[tuple[float, Colour]]:
    """How far out each reaches, from 1 downwards, and its colour."""
    return [
        (ring / count, mix(theme.ground, theme.glow, ((count + 1 - ring) / count) ** 2 * 0.8))
        for ring in range(count if theme.glow != theme.ground else 0, 0, -1)
    ]


@cache
def _colour(theme: Theme, shade: int) -> Colour:
    return mix(theme.trail, theme.trail_far, shade / _SHADES)


def trail_colour(theme: Theme, depth: int) -> Colour:
    """It swings slowly between two warm colours, so that corridors side by side are told apart."""
    return _colour(theme, _shade(depth))
