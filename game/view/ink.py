"""All that is drawn into the maze itself: walls, trail and solution, found by where they lie."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from math import floor
from typing import NamedTuple

from game.theme import Colour, Theme, mix
from game.view.canvas import Canvas, Polyline
from game.view.glider import shared_length
from mazecore import Maze, drawing

Area = tuple[float, float, float, float]
"""Left, top, right and bottom, in maze units."""

_BUCKET = 3
_SHADES = 8
_CELLS_PER_SHADE = 3
_MOST_GLOW_RINGS = 7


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


class _Atlas:
    """Lines in buckets, so that a small area finds its few at once."""

    def __init__(self) -> None:
        self.lines: dict[int, Polyline] = {}
        self._buckets: defaultdict[tuple[int, int], set[int]] = defaultdict(set)

    def add(self, key: int, line: Polyline) -> Area:
        self.lines[key] = line
        area = bounds(line)
        for bucket in _buckets_of(area):
            self._buckets[bucket].add(key)
        return area

    def remove(self, key: int) -> Area:
        area = bounds(self.lines.pop(key))
        for bucket in _buckets_of(area):
            self._buckets[bucket].discard(key)
        return area

    def within(self, area: Area) -> set[int]:
        return set().union(*[self._buckets.get(bucket, ()) for bucket in _buckets_of(area)])

    def lines_within(self, area: Area) -> list[Polyline]:
        return [self.lines[key] for key in self.within(area)]


def bounds(line: Polyline) -> Area:
    xs, ys = zip(*line, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _buckets_of(area: Area) -> Iterable[tuple[int, int]]:
    left, top, right, bottom = (floor(edge / _BUCKET) for edge in area)
    return [(x, y) for x in range(left, right + 1) for y in range(top, bottom + 1)]


class Ink:
    def __init__(self, maze: Maze, on_change: Callable[[Area], None]) -> None:
        self.grid = maze.grid
        self._on_change = on_change
        self._walls, self._trail_lines, self._dashes = _Atlas(), _Atlas(), _Atlas()
        self._trail: Sequence[int] = [maze.entrance]
        self._route: dict[int, int] = {}
        for index, wall in enumerate(drawing.walls(maze)):
            self._walls.add(index, wall.points())

    def set_trail(self, trail: Sequence[int]) -> None:
        shared = shared_length(self._trail, trail)
        for depth in range(shared, len(self._trail)):
            self._on_change(self._trail_lines.remove(depth))
        for depth in range(shared, len(trail)):
            way = self.grid.way(*sorted(trail[depth - 1 : depth + 1]))
            self._on_change(self._trail_lines.add(depth, way))
        self._trail = trail

    def set_route(self, cells: Sequence[int]) -> None:
        """The solution, or a hint: one dash for each step."""
        route = dict(pairwise(cells))
        for cell, _ in self._route.items() - route.items():
            self._on_change(self._dashes.remove(cell))
        for cell, onward in route.items() - self._route.items():
            way = self.grid.way(*sorted((cell, onward)))
            dash = [drawing.along(way, 0.3), *way[1:-1], drawing.along(way, 0.7)]
            self._on_change(self._dashes.add(cell, dash))
        self._route = route

    def paint(self, canvas: Canvas, area: Area, theme: Theme, widths: Widths) -> None:
        walls = canvas.place(self._walls.lines_within(area))
        # Rings from faint to strong are a blur that needs nothing from outside the area.
        rings = min(widths.glow, _MOST_GLOW_RINGS) if theme.glow != theme.ground else 0
        for ring in range(rings, 0, -1):
            colour = mix(theme.ground, theme.glow, ((rings + 1 - ring) / rings) ** 2 * 0.85)
            canvas.stroke(walls, colour, widths.wall + 2 * round(widths.glow * ring / rings))
        for colour, lines in self._trail_by_shade(area, theme):
            canvas.stroke(canvas.place(lines), colour, widths.trail)
        dashes = canvas.place(self._dashes.lines_within(area))
        canvas.stroke(dashes, theme.ground, widths.trail)
        canvas.stroke(dashes, theme.solution, widths.dash)
        canvas.stroke(walls, theme.wall, widths.wall)

    def sketch(self, canvas: Canvas, area: Area, theme: Theme, widths: Widths) -> None:
        for colour, lines in self._trail_by_shade(area, theme):
            canvas.sketch(lines, colour, widths.trail)
        canvas.sketch(self._dashes.lines_within(area), theme.solution, widths.dash)
        canvas.sketch(self._walls.lines_within(area), theme.wall, widths.wall)

    def _trail_by_shade(self, area: Area, theme: Theme) -> list[tuple[Colour, list[Polyline]]]:
        shades: defaultdict[int, list[Polyline]] = defaultdict(list)
        for depth in self._trail_lines.within(area):
            shades[_shade(depth)].append(self._trail_lines.lines[depth])
        return [(_colour(theme, shade), shades[shade]) for shade in sorted(shades)]


def _shade(depth: int) -> int:
    return abs((depth // _CELLS_PER_SHADE + _SHADES) % (2 * _SHADES) - _SHADES)


def _colour(theme: Theme, shade: int) -> Colour:
    return mix(theme.trail, theme.trail_far, shade / _SHADES)


def trail_colour(theme: Theme, depth: int) -> Colour:
    """It swings slowly between two warm colours, so that corridors side by side are told apart."""
    return _colour(theme, _shade(depth))
