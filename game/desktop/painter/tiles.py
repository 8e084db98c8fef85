"""Keeps the ink as finished tiles, so that a frame is mostly a few blits.

Tiles are painted a few at a time. Where they are not there yet, as during a pinch, a quick sketch
of the same lines stands in.
"""

from time import perf_counter

import pygame

from game.desktop.painter import ink
from game.desktop.painter.canvas import Canvas, shrink
from game.desktop.painter.sketch import Sketch
from game.ui.ink import reach
from game.ui.layers import Framing, MazeLayer, Widths
from game.ui.layout import without
from game.ui.line_index import Area, buckets_of
from game.ui.rect import Rect
from game.ui.theme import Theme

_SIZE = 128
# Painting may take this share of the time between frames, within these limits.
_SHARE_OF_A_FRAME, _LEAST_SECONDS, _MOST_SECONDS = 0.4, 0.002, 0.012
_SPARE_TILES = 360
"""How many are kept beyond those in view: 23 MB."""
_FEW_MISSING = 24

Index = tuple[int, int]


class Tiles:
    """Rectangles here are in pixels from the maze's top left corner."""

    def __init__(self, layer: MazeLayer) -> None:
        self._layer = layer
        layer.changed.clear()
        self._widths = Widths.at(1, 1)
        self.unfinished = True
        self._grid = layer.grid
        self._sketch = Sketch(layer)
        # Upright walls are snapped, so only their round ends need smoothing.
        self._oversize = 2 if layer.grid.upright else 4
        self._scratch = pygame.Surface((_SIZE * self._oversize,) * 2)
        self._tiles: dict[Index, pygame.Surface] = {}
        self._outdated: dict[Index, pygame.Rect] = {}
        self._painted: list[pygame.Rect] = []
        self._scale = self._drawn_at = 0.0
        self._theme: Theme | None = None

    def prepare(self, framing: Framing, theme: Theme) -> list[pygame.Rect]:
        """Paints some tiles. Returns where on the surface the maze now looks different."""
        interval, self._drawn_at = perf_counter() - self._drawn_at, perf_counter()
        deadline = self._drawn_at + min(
            max(interval * _SHARE_OF_A_FRAME, _LEAST_SECONDS), _MOST_SECONDS
        )
        steady = framing.scale == self._scale and theme is self._theme
        if not steady:
            self._scale, self._theme = framing.scale, theme
            self._widths = Widths.at(framing.scale, self._grid.clearance)
            self._tiles.clear()
            self._outdated.clear()

        while self._layer.changed:
            self._changed(self._layer.changed.pop())

        left, top = framing.origin
        whole = self._pixels((0, 0, *self._grid.extent))
        view = pygame.Rect(framing.viewport).move(-left, -top)
        in_view = _covering(view.clip(whole))
        self._painted = []
        missing = [index for index in in_view if index not in self._tiles]
        if steady:
            self._patch(theme, deadline)
        if steady and missing:
            self._add(missing, view, theme, deadline)
        self.unfinished = bool(self._outdated) or not all(map(self._tiles.__contains__, missing))
        changed = [_union(missing), *self._painted] if missing else self._painted
        return [rect.clip(view).move(left, top) for rect in changed if rect.colliderect(view)]

    def draw(self, surface: pygame.Surface, framing: Framing, theme: Theme) -> None:
        """All that the clip allows."""
        left, top = framing.origin
        view = surface.get_clip().move(-left, -top)
        in_view = _covering(view.clip(self._pixels((0, 0, *self._grid.extent))))
        for margin in without(Rect(*view), [Rect(*_union(in_view))] if in_view else []):
            surface.fill(theme.ground, margin.moved(left, top))
        missing = [index for index in in_view if index not in self._tiles]
        for gap in map(_rect, missing) if len(missing) <= _FEW_MISSING else [_union(missing)]:
            pixels = gap.clip(view)
            self._sketch.draw(surface, pixels.move(left, top), self._area(pixels), framing, theme)
        ready = [index for index in in_view if index in self._tiles]
        surface.fblits([(self._tiles[x, y], (left + x * _SIZE, top + y * _SIZE)) for x, y in ready])

    def _patch(self, theme: Theme, deadline: float) -> None:
        while self._outdated and perf_counter() < deadline:
            index, part = self._outdated.popitem()
            if index in self._tiles:
                self._paint(index, part, theme)

    def _add(self, missing: list[Index], view: pygame.Rect, theme: Theme, deadline: float) -> None:
        """From the middle outwards. The tiles furthest from view make room."""
        x, y = view.centerx / _SIZE - 0.5, view.centery / _SIZE - 0.5

        def distance(index: Index) -> float:
            return max(abs(index[0] - x) / view.w, abs(index[1] - y) / view.h)

        for index in sorted(missing, key=distance):
            self._tiles[index] = pygame.Surface((_SIZE, _SIZE))
            self._paint(index, _rect(index), theme)
            if perf_counter() > deadline:
                break
        most = (view.w // _SIZE + 2) * (view.h // _SIZE + 2) + _SPARE_TILES
        if len(self._tiles) > most:
            for index in sorted(self._tiles, key=distance)[most - _FEW_MISSING :]:
                del self._tiles[index]

    def _paint(self, index: Index, part: pygame.Rect, theme: Theme) -> None:
        target = self._tiles[index].subsurface(part.move(-index[0] * _SIZE, -index[1] * _SIZE))
        origin, area, upright = (-part.x, -part.y), self._area(part), self._grid.upright
        walls = self._layer.walls.lines_within(area)
        # The glow is soft anyway, so it is painted at its final size.
        target.fill(theme.ground)
        ink.paint_glow(Canvas(target, origin, self._scale, 1, upright), walls, theme, self._widths)
        large = self._scratch.subsurface((0, 0, part.w * self._oversize, part.h * self._oversize))
        pygame.transform.scale(target, large.size, large)
        canvas = Canvas(large, origin, self._scale, self._oversize, upright)
        ink.paint_routes(canvas, self._layer, area, theme, self._widths)
        canvas.stroke(canvas.place(walls), theme.wall, self._widths.wall)
        shrink(large, target)
        self._painted.append(part)

    def _changed(self, area: Area) -> None:
        self._sketch.outdated.update(buckets_of(area))
        pixels = self._pixels(area)
        for index in _covering(pixels):
            if index in self._tiles:
                part = pixels.clip(_rect(index))
                self._outdated[index] = part.union(self._outdated.get(index, part))

    def _pixels(self, area: Area) -> pygame.Rect:
        """All that ink along lines in an area can touch."""
        left, top, right, bottom = (round(edge * self._scale) for edge in area)
        margin = 2 * reach(self._widths)
        return pygame.Rect(left, top, right - left, bottom - top).inflate(margin, margin)

    def _area(self, pixels: pygame.Rect) -> Area:
        """Where the lines lie whose ink can touch these pixels."""
        margin, scale = 2 * reach(self._widths), self._scale
        rect = pixels.inflate(margin, margin)
        return rect.left / scale, rect.top / scale, rect.right / scale, rect.bottom / scale


def _rect(index: Index) -> pygame.Rect:
    return pygame.Rect(index[0] * _SIZE, index[1] * _SIZE, _SIZE, _SIZE)


def _union(indices: list[Index]) -> pygame.Rect:
    across, down = zip(*indices, strict=True)
    return _rect((min(across), min(down))).union(_rect((max(across), max(down))))


def _covering(rect: pygame.Rect) -> list[Index]:
    if not rect:
        return []
    across = range(rect.left // _SIZE, (rect.right - 1) // _SIZE + 1)
    down = range(rect.top // _SIZE, (rect.bottom - 1) // _SIZE + 1)
    return [(x, y) for y in down for x in across]
