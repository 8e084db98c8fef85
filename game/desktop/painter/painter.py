"""Draws on the window's surface, or for a while on a layer's."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from weakref import proxy

import pygame

from game.desktop.painter import lettering, vector
from game.desktop.painter.board import Board
from game.desktop.painter.tiles import Tiles
from game.desktop.window import Window
from game.ui.layers import Bitmap, CellLayer, Framing, Layer, MazeLayer
from game.ui.rect import Rect
from game.ui.sprite import Sprite
from game.ui.theme import Colour, Theme
from mazecore import drawing
from mazecore.geometry import Point

# For all the boards of a frame together, and for one that has nothing to show yet.
_BOARD_SECONDS, _NEW_BOARD_SECONDS = 0.0025, 0.04


class PygamePainter:
    """What it keeps in a layer refers back weakly, so that the pixels go when the layer does."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self.unfinished = False
        self._surface = self._kept = pygame.Surface((0, 0))
        self._left = self._top = 0
        """Where in the window the surface lies."""
        self._boards = self._boards_before = 0

    @property
    def size(self) -> tuple[int, int]:
        return self._window.surface.size

    @property
    def density(self) -> float:
        return self._window.density

    @contextmanager
    def frame(self) -> Iterator[None]:
        self._surface, self.unfinished = self._window.surface, False
        self._boards_before, self._boards = self._boards, 0
        yield
        self._window.native.flip()

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        before = self._surface.get_clip()
        self._surface.set_clip(before.clip(self._local(rect)))
        yield
        self._surface.set_clip(before)

    def fill(self, rect: Rect, colour: Colour, opacity: float = 1) -> None:
        if not rect:
            return
        if opacity >= 1:
            self._surface.fill(colour, self._surface.get_clip().clip(self._local(rect)))
        else:
            veil = pygame.Surface(rect.size)
            veil.fill(colour)
            veil.set_alpha(round(255 * opacity))
            self._surface.blit(veil, self._local(rect))

    def box(
        self, rect: Rect, radius: int, fill: Colour | None, edge: Colour | None, line: int
    ) -> None:
        """Only its corners need smoothing, so only they are rasterised."""
        surface, rect = self._surface, self._local(rect)
        if not rect:
            return
        for right, low in ((0, 0), (1, 0), (0, 1), (1, 1)) if radius else ():
            x, y = rect.x + right * (rect.w - radius), rect.y + low * (rect.h - radius)
            corner = (right * radius, low * radius, radius, radius)
            surface.blit(vector.disc(radius, fill, edge, line), (x, y), corner)
        level, plumb = rect.grown(-2 * radius, 0), rect.grown(0, -2 * radius)
        if fill:
            pygame.draw.rect(surface, fill, level)
            pygame.draw.rect(surface, fill, plumb)
        if edge:
            for y in (rect.y, rect.bottom - line):
                pygame.draw.rect(surface, edge, (level.x, y, level.w, line))
            for x in (rect.x, rect.right - line):
                pygame.draw.rect(surface, edge, (x, plumb.y, line, plumb.h))

    def stroke(self, line: Sequence[Point], colour: Colour, width: int) -> None:
        surface, points = self._surface, [(x - self._left, y - self._top) for x, y in line]
        (x0, y0), (x1, y1) = points[0], points[-1]
        if width == 1:
            pygame.draw.aalines(surface, colour, False, points)
        elif len(points) == 2 and (x0 == x1 or y0 == y1):  # kept sharp, as walls are
            left, top = min(x0, x1) - width // 2, min(y0, y1) - width // 2
            box = (left, top, abs(x1 - x0) + width, abs(y1 - y0) + width)
            pygame.draw.rect(surface, colour, box, 0, width // 2)
        else:
            outline = drawing.ribbon([(x - 0.5, y - 0.5) for x, y in points], width - 1)
            pygame.draw.aalines(surface, colour, True, outline)
            pygame.draw.polygon(surface, colour, drawing.ribbon(points, width - 2))
            for end in (points[0], points[-1]):
                pygame.draw.circle(surface, colour, end, width / 2)

    def stamp(self, sprite: Sprite, radius: int, centres: Iterable[Point]) -> None:
        self._centred(vector.sprite(sprite, radius), centres)

    def icon(self, name: str, side: int, colour: Colour, centre: Point) -> None:
        self._centred(vector.icon(name, side, colour), [centre])

    def measure(self, text: str, height: int, bold: bool) -> int:
        return lettering.measure(text, height, bold)

    def text(self, text: str, height: int, bold: bool, colour: Colour, left_middle: Point) -> None:
        image = lettering.line(text, height, bold, colour)
        self._centred(image, [(left_middle[0] + image.width // 2, left_middle[1])])

    def bitmap(self, bitmap: Bitmap, rect: Rect) -> None:
        if not isinstance(bitmap.cache, pygame.Surface):
            bitmap.cache = pygame.image.frombytes(bitmap.rgb, bitmap.size, "RGB")
        self._surface.blit(bitmap.cache, self._local(rect))

    def layer(self, layer: Layer, paint: Callable[[], object]) -> None:
        if not layer.rect:
            return
        picture = layer.cache
        if not isinstance(picture, pygame.Surface):
            picture = pygame.Surface(layer.rect.size, 0 if layer.opaque else pygame.SRCALPHA)
            outer, unfinished = (self._surface, self._left, self._top), self.unfinished
            self._surface, self._left, self._top = picture, layer.rect.x, layer.rect.y
            self.unfinished = False
            paint()
            if not layer.opaque:
                # Run-length coding lets a blit copy the opaque parts and skip the empty ones.
                picture.set_alpha(255, pygame.RLEACCEL)
            layer.cache = None if self.unfinished else picture
            self._surface, self._left, self._top = outer
            self.unfinished |= unfinished
        self._surface.blit(picture, (layer.rect.x - self._left, layer.rect.y - self._top))

    def maze(self, layer: MazeLayer, framing: Framing, theme: Theme) -> None:
        if not isinstance(layer.cache, Tiles):
            layer.cache = Tiles(proxy(layer))
        x, y = framing.origin
        viewport = Rect(*self._surface.get_clip().clip(self._local(framing.viewport)))
        local = framing._replace(viewport=viewport, origin=(x - self._left, y - self._top))
        if viewport:
            with self.clipped(framing.viewport):
                layer.cache.draw(self._surface, local, theme)
            self.unfinished |= layer.cache.unfinished

    def cells(self, layer: CellLayer) -> None:
        if not isinstance(layer.cache, Board):
            layer.cache = Board(proxy(layer))
            layer.cache.paint(_NEW_BOARD_SECONDS)
        self._boards += 1
        layer.cache.paint(_BOARD_SECONDS / max(self._boards_before, 1))
        self._surface.blit(layer.cache.picture, self._local(layer.rect))
        self.unfinished |= bool(layer.outdated)

    def keep_picture(self) -> None:
        if self._kept.size != self.size:
            self._kept = pygame.Surface(self.size)
        self._kept.blit(self._window.surface)

    def kept_picture(self, opacity: float) -> None:
        self._kept.set_alpha(round(255 * opacity))
        self._surface.blit(self._kept)

    def _local(self, rect: Rect) -> Rect:
        return rect.moved(-self._left, -self._top)

    def _centred(self, image: pygame.Surface, centres: Iterable[Point]) -> None:
        left, top = self._left + image.width // 2 - 0.5, self._top + image.height // 2 - 0.5
        self._surface.fblits([(image, (x - left, y - top)) for x, y in centres])
