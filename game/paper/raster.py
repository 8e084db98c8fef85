"""Pillow draws a page in pure black and white, as patches that leave out the empty paper."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import ceil, floor
from typing import NamedTuple

from PIL import Image, ImageDraw

from game.paper import lettering
from game.paper.design import INCH, DesignError
from game.paper.page import Box, Disc, Drawing, Label, Page, Path, Polygon
from mazecore.drawing import ribbon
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
    for drawing in page.drawings:
        yield _drawing(drawing, dots)
    for label in page.labels:
        yield _label(label, dots)
    for line in page.lines:
        size = (max(1, round(line.width * dots)), max(1, round(line.height * dots)))
        yield Patch(Image.new("P", size, _BLACK), round(line.left * dots), round(line.top * dots))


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


def _drawing(drawing: Drawing, dots: float) -> Patch:
    patch = _blank(drawing.box, dots)
    left, top = drawing.origin[0] * dots - patch.left, drawing.origin[1] * dots - patch.top
    pen = _Pen(ImageDraw.Draw(patch.image), left, top, scale := drawing.scale * dots)
    for shape in drawing.shapes:
        match shape:
            case Disc():
                (x, y), radius, white = shape
                x, y, radius = left + x * scale, top + y * scale, radius * scale
                pen.draw.ellipse((x - radius, y - radius, x + radius, y + radius), _WHITE * white)
            case Polygon(corners, white):
                pen.draw.polygon(pen.placed(corners), _WHITE * white)
            case Path(upright=True):
                pen.snapped(shape)
            case Path():
                pen.freehand(shape)
            case Label(text, x, baseline, size, anchor, bold):
                start = x - lettering.width_of(text, size, bold) * anchor
                [(x, y)] = pen.placed([(start, baseline)])
                lettering.write(pen.draw, text, round(x), round(y), size * scale, bold)
    return patch


class _Pen(NamedTuple):
    """From a drawing's units to the dots of its patch."""

    draw: ImageDraw.ImageDraw
    left: float
    top: float
    scale: float

    def placed(self, points: Iterable[Point]) -> list[Point]:
        _, left, top, scale = self
        return [(left + x * scale, top + y * scale) for x, y in points]

    def snapped(self, path: Path) -> None:
        """To whole dots, or the strokes would print unevenly thick."""
        draw, left, top, scale = self
        thickness = max(1, round(path.width * scale))
        left, top, extra = left - thickness / 2 + 0.5, top - thickness / 2 + 0.5, thickness - 1
        for stroke in path.strokes:
            (x0, y0), (x1, y1) = stroke.start, stroke.end
            right, bottom = int(left + x1 * scale) + extra, int(top + y1 * scale) + extra
            draw.rectangle((int(left + x0 * scale), int(top + y0 * scale), right, bottom), _BLACK)

    def freehand(self, path: Path) -> None:
        # Pillow adds a dot to the width of whatever it fills.
        width = max(0, round(path.width * self.scale) - 1)
        for stroke in path.strokes:
            line = self.placed(stroke.points(tolerance=0.2 / self.scale))
            self.draw.polygon(ribbon(line, width), _BLACK)
            for end in (line[0], line[-1]):
                self.draw.circle(end, width / 2, _BLACK)
