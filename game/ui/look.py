"""The theme at the window's scale: sizes, text, icons and boxes."""

import json
from functools import cache, lru_cache
from pathlib import Path

import pygame

from game import ASSETS
from game.language import fonts
from game.language.wrapping import wrap
from game.ui.theme import Colour, Theme
from game.ui.vector import hexed, rasterised

# The least room, in points, that each of the two layouts is drawn for.
_LEAST_UPRIGHT, _LEAST_WIDE = (480, 640), (800, 520)
# Beyond these sizes, everything grows with the window.
_ROOMY_UPRIGHT, _ROOMY_WIDE = (620, 900), (1100, 760)
_SMALLEST_TEXT_SHARE = 0.7


class Look:
    def __init__(
        self, theme: Theme, pixels: tuple[int, int], density: float, interface_percent: int
    ) -> None:
        def fitting(*sizes: tuple[int, int]) -> float:
            return max(min(pixels[0] / width, pixels[1] / height) for width, height in sizes)

        self.theme = theme
        self.window = pygame.Rect((0, 0), pixels)
        self.density = density
        """Pixels to one of the system's points."""
        wanted = max(density, fitting(_ROOMY_UPRIGHT, _ROOMY_WIDE)) * interface_percent / 100
        self.unit = min(wanted, fitting(_LEAST_UPRIGHT, _LEAST_WIDE))
        """Pixels to one point of the layout."""
        self.wide = pixels[0] > pixels[1] and pixels[0] + 1 >= _LEAST_WIDE[0] * self.unit

    def px(self, points: float) -> int:
        return max(1, round(points * self.unit))

    def text(
        self, text: str, points: float, colour: Colour, bold: bool = False, width: int = 0
    ) -> pygame.Surface:
        """One line. Given a width, it shrinks to fit, and is cut short only as a last resort."""
        pixels = self.px(points)
        least = pixels * _SMALLEST_TEXT_SHARE
        while width and _measured(text, pixels, bold) > width and len(text) > 1:
            if pixels > least:
                pixels -= 1
            else:
                text = text[:-2] + "…"
        return _line(text, pixels, colour, bold)

    def measure(self, text: str, points: float, bold: bool = False) -> int:
        return _measured(text, self.px(points), bold)

    def lines(self, text: str, points: float, width: int, bold: bool = False) -> list[str]:
        return wrap(text, width, lambda line: self.measure(line, points, bold))

    def icon(self, name: str, points: float, colour: Colour) -> pygame.Surface:
        return _icon(name, self.px(points), colour)

    def box(
        self,
        surface: pygame.Surface,
        rect: pygame.Rect,
        fill: Colour | None,
        edge: Colour | None = None,
        edge_points: float = 1,
    ) -> None:
        """A rounded box. Only its corners need smoothing, so only they are rasterised."""
        radius = min(self.px(10), rect.width // 2, rect.height // 2)
        line = self.px(edge_points) if edge else 0
        if radius < 1:
            return
        disc = _disc(radius, fill, edge, line)
        for right, low in ((0, 0), (1, 0), (0, 1), (1, 1)):
            x, y = rect.x + right * (rect.w - radius), rect.y + low * (rect.h - radius)
            surface.blit(disc, (x, y), (right * radius, low * radius, radius, radius))
        level, plumb = rect.inflate(-2 * radius, 0), rect.inflate(0, -2 * radius)
        if fill:
            pygame.draw.rect(surface, fill, level)
            pygame.draw.rect(surface, fill, plumb)
        if edge:
            for y in (rect.top, rect.bottom - line):
                pygame.draw.rect(surface, edge, (level.x, y, level.w, line))
            for x in (rect.left, rect.right - line):
                pygame.draw.rect(surface, edge, (x, plumb.y, line, plumb.h))


@lru_cache(maxsize=128)
def _disc(radius: int, fill: Colour | None, edge: Colour | None, line: int) -> pygame.Surface:
    paint = f'fill="{hexed(fill) if fill else "none"}"'
    if edge:
        paint += f' stroke="{hexed(edge)}" stroke-width="{line}"'
    circle = f'<circle cx="{radius}" cy="{radius}" r="{radius - line / 2}" {paint}/>'
    return rasterised(circle, (2 * radius, 2 * radius))


@cache
def _icon_shapes() -> dict[str, str]:
    shapes: dict[str, str] = json.loads((ASSETS / "icons" / "icons.json").read_bytes())
    return shapes


@lru_cache(maxsize=256)
def _icon(name: str, pixels: int, colour: Colour) -> pygame.Surface:
    shape = _icon_shapes()[name].replace("currentColor", hexed(colour))
    body = f'<g fill="none" stroke="{hexed(colour)}" stroke-width="2">{shape}</g>'
    return rasterised(body, (pixels, pixels), (0, 0, 24, 24))


@lru_cache(maxsize=48)
def _font(path: Path, pixels: int) -> pygame.Font:
    return pygame.Font(path, pixels)


@lru_cache(maxsize=2048)
def _measured(text: str, pixels: int, bold: bool) -> int:
    return sum(_font(path, pixels).size(piece)[0] for piece, path in fonts.runs(text, bold))


@lru_cache(maxsize=96)
def _line(text: str, pixels: int, colour: Colour, bold: bool) -> pygame.Surface:
    """Always as high as our own font, with any other font's pieces on the same baseline."""
    ours = _font(fonts.REGULAR, pixels)
    line = pygame.Surface((_measured(text, pixels, bold), ours.get_height()), pygame.SRCALPHA)
    x = 0
    for piece, path in fonts.runs(text, bold):
        font = _font(path, pixels)
        if width := font.size(piece)[0]:
            line.blit(font.render(piece, True, colour), (x, ours.get_ascent() - font.get_ascent()))
            x += width
    return line
