"""Keeps the ink that is in view as finished tiles, so that a frame is mostly a few blits.

Tiles are painted a few at a time. Until they are there, as during a pinch, a quick sketch of the
same lines stands in: as sharp, but without glow.
"""

from time import perf_counter

import pygame

from game.theme import Theme
from game.ui.layout import around
from game.view.camera import Camera
from game.view.canvas import Canvas, shrink
from game.view.ink import Area, Ink, Widths
from mazecore import Maze

_SIZE = 128
_SECONDS_A_FRAME, _SECONDS_AHEAD = 0.003, 0.0002
_USUAL_TILES_IN_VIEW = 140

Index = tuple[int, int]


class Tiles:
    """Rectangles here are in pixels from the maze's top left corner."""

    def __init__(self, maze: Maze) -> None:
        self.ink = Ink(maze, self._changed)
        self.widths = Widths.at(1, 1)
        self.unfinished = True
        self._grid = maze.grid
        # Upright walls are snapped, so only their round ends need smoothing.
        self._oversize = 2 if maze.grid.upright else 4
        self._scratch = pygame.Surface((_SIZE * self._oversize,) * 2)
        self._tiles: dict[Index, pygame.Surface] = {}
        self._outdated: dict[Index, pygame.Rect] = {}
        self._scale = 0.0
        self._theme: Theme | None = None

    def draw(self, surface: pygame.Surface, camera: Camera, theme: Theme) -> None:
        zooming = bool(self._scale) and camera.scale != self._scale
        if camera.scale != self._scale or theme is not self._theme:
            self._scale, self._theme = camera.scale, theme
            self.widths = Widths.at(camera.scale, self._grid.clearance)
            self._tiles.clear()
            self._outdated.clear()

        left, top = camera.origin
        whole = self._pixels((0, 0, *self._grid.extent))
        view = pygame.Rect(camera.viewport).move(-left, -top)
        in_view = _covering(view.clip(whole))
        if not zooming:
            self._paint_some(
                in_view, _covering(view.inflate(2 * _SIZE, 2 * _SIZE).clip(whole)), theme
            )

        missing = [_rect(index) for index in in_view if index not in self._tiles]
        self.unfinished = bool(missing or self._outdated)
        covered = (
            _rect(in_view[0]).union(_rect(in_view[-1]))
            if in_view
            else pygame.Rect(view.topleft, (0, 0))
        )
        for margin in around(covered.clip(view), view):
            surface.fill(theme.ground, margin.move(left, top))
        if missing:
            gap = missing[0].unionall(missing).clip(view)
            surface.fill(theme.ground, gap.move(left, top))
            canvas = Canvas(surface, (left, top), self._scale, 1, self._grid.upright)
            self.ink.sketch(canvas, self._area(gap), theme, self.widths)
        ready = (index for index in in_view if index in self._tiles)
        surface.fblits([(self._tiles[x, y], (left + x * _SIZE, top + y * _SIZE)) for x, y in ready])

    def _paint_some(self, in_view: list[Index], near: list[Index], theme: Theme) -> None:
        started = perf_counter()
        deadline = started + _SECONDS_A_FRAME * max(1, len(in_view) / _USUAL_TILES_IN_VIEW)
        if len(self._tiles) > 1.5 * len(near):
            self._tiles = {index: self._tiles[index] for index in near if index in self._tiles}

        while self._outdated and perf_counter() < deadline:
            index, part = self._outdated.popitem()
            if index in self._tiles:
                self._paint(index, part, theme)
        for wanted, limit in ((in_view, deadline), (near, started + _SECONDS_AHEAD)):
            for index in wanted:
                if index not in self._tiles:
                    if perf_counter() > limit and self._tiles:
                        return
                    self._tiles[index] = pygame.Surface((_SIZE, _SIZE))
                    self._paint(index, _rect(index), theme)

    def _paint(self, index: Index, part: pygame.Rect, theme: Theme) -> None:
        large = self._scratch.subsurface((0, 0, part.w * self._oversize, part.h * self._oversize))
        large.fill(theme.ground)
        canvas = Canvas(large, (-part.x, -part.y), self._scale, self._oversize, self._grid.upright)
        self.ink.paint(canvas, self._area(part), theme, self.widths)
        shrink(
            large, self._tiles[index].subsurface(part.move(-index[0] * _SIZE, -index[1] * _SIZE))
        )

    def _changed(self, area: Area) -> None:
        pixels = self._pixels(area)
        for index in _covering(pixels):
            if index in self._tiles:
                part = pixels.clip(_rect(index))
                self._outdated[index] = part.union(self._outdated.get(index, part))
                self.unfinished = True

    def _pixels(self, area: Area) -> pygame.Rect:
        """All that ink along lines in an area can touch."""
        left, top, right, bottom = (round(edge * self._scale) for edge in area)
        reach = 2 * self.widths.reach
        return pygame.Rect(left, top, right - left, bottom - top).inflate(reach, reach)

    def _area(self, pixels: pygame.Rect) -> Area:
        """Where the lines lie whose ink can touch these pixels."""
        reach, scale = 2 * self.widths.reach, self._scale
        rect = pixels.inflate(reach, reach)
        return rect.left / scale, rect.top / scale, rect.right / scale, rect.bottom / scale


def _rect(index: Index) -> pygame.Rect:
    return pygame.Rect(index[0] * _SIZE, index[1] * _SIZE, _SIZE, _SIZE)


def _covering(rect: pygame.Rect) -> list[Index]:
    if not rect:
        return []
    across = range(rect.left // _SIZE, (rect.right - 1) // _SIZE + 1)
    return [
        (x, y) for y in range(rect.top // _SIZE, (rect.bottom - 1) // _SIZE + 1) for x in across
    ]
