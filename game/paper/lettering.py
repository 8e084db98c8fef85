"""Measures, fits and draws text with Pillow."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

from PIL import ImageDraw, ImageFont

from game.language import fonts
from game.language.wrapping import wrap
from game.paper.page import Label
from mazecore.codes.twists import TWISTS
from mazecore.problem import ProblemError

LEADING = 1.35
SLACK = 0.92
"""How much of its room a text may take: a font that stands in for ours in an SVG may be wider."""

_OURS = (fonts.REGULAR, fonts.BOLD)
_MEASURING_SIZE = 200
_SMALLEST, _SMALLEST_CAPTION = 3.0, 2.4
_MOST_LINES = 3
_TWIST = re.compile(rf"\.(?:{'|'.join(TWISTS)})(?=[.-])")


@lru_cache(maxsize=16)
def _font(path: Path, pixels: float) -> ImageFont.FreeTypeFont:
    # The basic layout is the same on every machine. Other scripts may need shaping.
    engine = ImageFont.Layout.BASIC if path in _OURS else None
    return ImageFont.truetype(path, max(pixels, 1), layout_engine=engine)


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    """Pillow reports a faulty font as an `OSError`, which would pass for a faulty disk."""
    try:
        yield
    except OSError as error:
        raise ProblemError(
            "The font {path} cannot be drawn: {reason}. Remove it, or change the text.",
            path=path,
            reason=error,
        ) from error


def width_of(text: str, size: float, bold: bool = False) -> float:
    # Measuring is slow, and our own font's letters are as wide alone as together.
    return size * sum(
        _advance(part, path)
        for piece, path in fonts.runs(text, bold)
        for part in (piece if path in _OURS else [piece])
    )


@lru_cache(maxsize=512)
def _advance(text: str, path: Path) -> float:
    with _blaming(path):
        return _font(path, _MEASURING_SIZE).getlength(text) / _MEASURING_SIZE


def shrunk(text: str, size: float, width: float) -> float:
    """The size at which one line fits."""
    return min(size, size * width / (width_of(text, size) or 1))


def captioned(text: str, size: float, width: float) -> tuple[list[str], float]:
    """A caption's lines and size. Rather than shrink past reading, a code breaks before a twist."""
    lines = [text]
    breaks = [twist.start() for twist in _TWIST.finditer(text)]
    if breaks and shrunk(text, size, width) < _SMALLEST_CAPTION:
        place = min(breaks, key=lambda place: abs(2 * place - len(text)))
        lines, size = [text[:place], text[place:]], min(size, _SMALLEST)
    return lines, min(shrunk(line, size, width) for line in lines)


def stacked(
    lines: list[str], x: float, baseline: float, size: float, anchor: float = 0, bold: bool = False
) -> list[Label]:
    return [
        Label(line, x, baseline + row * size * LEADING, size, anchor, bold)
        for row, line in enumerate(lines)
    ]


@lru_cache(maxsize=8)
def fitted(text: str, size: float, width: float) -> tuple[list[str], float]:
    """A bold heading's lines and size. It shrinks, then wraps, then shrinks again."""
    while True:
        lines = wrap(text, width / size, lambda line: width_of(line, 1, bold=True))
        if len(lines) == 1 or (size <= _SMALLEST * 1.25 and len(lines) <= _MOST_LINES):
            return lines, size
        size *= 0.93


def write(
    draw: ImageDraw.ImageDraw, text: str, x: float, baseline: float, pixels: float, bold: bool
) -> None:
    for piece, path in fonts.runs(text, bold):
        with _blaming(path):
            draw.text((x, baseline), piece, fill=0, font=_font(path, pixels), anchor="ls")
        x += width_of(piece, pixels, bold)
