"""Pillow draws a page in pure black and white, as patches that leave out the empty paper."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil, floor
from typing import NamedTuple

from PIL import Image, ImageDraw

from game.paper import lettering
from game.paper.design import INCH, DesignError
from game.paper.page import Box, Figure, Label, Page
from mazecore import drawing
from mazecore.geometry import Point

_BLACK, _WHITE = 0, 255
_MOST_PIXELS = 300_000_000
_FOUR_DOTS_TO_A_NIBBLE = bytes(int(f"{byte:08b}"[::2], 2) for byte in range(256))


class Patch(NamedTuple):
    image: Image.Image
    left: int
    top: int

    def bits(self) -> bytes:
        """Rows of bits, with 0 for black.

        Pillow packs four dots to a byte many times as fast as eight, so it takes two goes.
        """
        width, height = self.image.size
        nibbles = self.image.tobytes("raw", "P;2").translate(_FOUR_DOTS_TO_A_NIBBLE)
        return Image.frombytes("P", (ceil(width / 4), height), nibbles).tobytes("raw", "P;4")


def patches(page: Page, dpi: float) -> Iterator[Patch]:
    """Only their black counts: patches may overlap."""
    dots = dpi / INCH
    if page.size[0] * page.size[1] * dots**2 > _MOST_PIXELS:
        raise DesignError("The page would have over 300 million dots. Lower --dpi, or save an SVG.")
    for figure in page.figures:
        yield _maze(figure, dots)
    for label in page.labels:
        yield _label(label, dots)
    for rule in page.rules:
        size = (max(1, round(rule.width * dots)), max(1, round(rule.height * dots)))
        yield Patch(Image.new("P", size, _BLACK), round(rule.left * dots), round(rule.top * dots))


def whole_page(page: Page, dpi: float) -> Image.Image:
    drawn = list(patches(page, dpi))
    width, height = (round(side * dpi / INCH) for side in page.size)
    sheet = Image.new("1", (width, height), _WHITE)
    for patch in drawn:
        black = Image.frombytes("1", patch.image.size, patch.bits(), "raw", "1;I")
        sheet.paste(_BLACK, (patch.left, patch.top), black)
    return sheet


def _blank(box: Box, dots: float) -> Patch:
    size = (ceil(box.width * dots) + 2, ceil(box.height * dots) + 2)
    return Patch(Image.new("P", size, _WHITE), floor(box.left * dots), floor(box.top * dots))


@lru_cache(maxsize=8)  # a heading is the same on every page
def _label(label: Label, dots: float) -> Patch:
    text, x, baseline, size, anchor, bold = label
    width = lettering.width_of(text, size, bold)
    left = x - width * anchor
    # Hinting can widen small text, and accents reach above and below the line.
    patch = _blank(Box(left - size, baseline - 1.3 * size, width * 1.2 + 2 * size, 2 * size), dots)
    x, y = round(left * dots) - patch.left, round(baseline * dots) - patch.top
    lettering.write(ImageDraw.Draw(patch.image), text, x, y, size * dots, bold)
    return patch


def _maze(figure: Figure, dots: float) -> Patch:
    patch = _blank(figure.box, dots)
    draw = ImageDraw.Draw(patch.image)
    scale = figure.scale * dots
    left, top = figure.origin[0] * dots - patch.left, figure.origin[1] * dots - patch.top

    def placed(points: list[Point]) -> list[Point]:
        return [(left + x * scale, top + y * scale) for x, y in points]

    thickness = max(1, round(figure.wall * dots))
    if figure.upright:
        # Whole pixels, or the walls would print unevenly thick.
        across, down = (
            [round(start + line * scale - thickness / 2) for line in range(int(lines) + 1)]
            for start, lines in zip((left, top), figure.maze.grid.extent, strict=True)
        )
        extra = thickness - 1
        for wall in figure.walls():
            (x0, y0), (x1, y1) = wall.start, wall.end
            box = across[int(x0)], down[int(y0)], across[int(x1)] + extra, down[int(y1)] + extra
            draw.rectangle(box, _BLACK)
    else:
        for wall in figure.walls():
            line = placed(wall.points(tolerance=0.2 / scale))
            draw.polygon(drawing.ribbon(line, thickness - 1), _BLACK)
            for end in (line[0], line[-1]):
                draw.circle(end, (thickness - 1) / 2, _BLACK)
    for polygon in figure.polygons():
        draw.polygon(placed(polygon), _BLACK)
    for centre, radius in figure.discs():
        draw.circle(placed([centre])[0], radius * scale, _BLACK)
    return patch
