"""Finds a font for any text: ours where it has the characters, else one of the system's."""

import os
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING
from unicodedata import bidirectional

import fontpkg_atkinson_hyperlegible

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont

_FILES = Path(fontpkg_atkinson_hyperlegible.ROOT, "files")
REGULAR = _FILES / "AtkinsonHyperlegible-Regular.ttf"
BOLD = _FILES / "AtkinsonHyperlegible-Bold.ttf"

# Text of these characters needs no search, and so no Pillow while the game starts.
_PLAIN = re.compile("[ -~À-ÿ·«»–—‘’“”…−]*")
_NO_SUCH_CHARACTER = "\U0010ffff"
_GOOD_FIRST = ("notosans", "malgun", "applesdgothic", "nanumgothic.", "dejavusans.", "segoeui.")
_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.local/share/fonts",
    "~/.fonts",
    "/System/Library/Fonts",
    "/Library/Fonts",
    "~/Library/Fonts",
    "$WINDIR/Fonts",
    "$LOCALAPPDATA/Microsoft/Windows/Fonts",
)

_in_use: list[Path] = [REGULAR]


def runs(text: str, bold: bool = False) -> list[tuple[str, Path]]:
    """The text in pieces, each with a font that can draw it. What none can draw is left out."""
    ours = BOLD if bold else REGULAR
    if _PLAIN.fullmatch(text):
        return [(text, ours)]
    drawable = "".join(filter(_font_for, text))
    # Pieces are laid left to right, so a right-to-left text has to stay in one.
    right_to_left = any(bidirectional(char) in ("R", "AL") for char in drawable)
    words = [drawable] if right_to_left else re.split("( )", drawable)
    chosen = [pair for word in words for pair in zip(word, _fonts_of(word), strict=True)]
    return [
        ("".join(char for char, _ in group), ours if font == REGULAR else font)
        for font, group in groupby(chosen, key=lambda entry: entry[1])
    ]


def _fonts_of(word: str) -> list[Path]:
    """A font for each character: the same one for all, if one of them will do."""
    each = [_font_for(char) or REGULAR for char in word]
    for font in dict.fromkeys(each):
        if all(_has(font, char) for char in word):
            return [font] * len(word)
    return each


def missing(text: str) -> str:
    """The characters that no font has, each once."""
    if _PLAIN.fullmatch(text):
        return ""
    return "".join(char for char in dict.fromkeys(text) if not _font_for(char))


@cache
def _font_for(char: str) -> Path | None:
    for font in _candidates(char):
        if _has(font, char):
            if font not in _in_use:
                _in_use.append(font)
            return font
    return None


def _candidates(char: str) -> Iterator[Path]:
    yield from _in_use
    from game.desktop.programs import output_of

    listed = output_of("fc-list", "--format", "%{file}\n", f":charset={ord(char):x}")
    paths = _in_font_folders() if listed is None else map(Path, listed.splitlines())
    yield from sorted(paths, key=_preference)


@cache
def _in_font_folders() -> list[Path]:
    folders = (Path(os.path.expandvars(folder)).expanduser() for folder in _FOLDERS)
    files = (path for folder in folders for path in folder.rglob("*"))
    return [path for path in files if path.suffix.lower() in (".ttf", ".ttc", ".otf")]


def _preference(font: Path) -> tuple[bool, bool, str]:
    name = font.name.lower()
    styled = re.search("bold|italic|oblique|light|thin|black|mono|serif|condensed", name)
    return bool(styled), not name.startswith(_GOOD_FIRST), name


@lru_cache(maxsize=4096)
def _has(path: Path, char: str) -> bool:
    """A font lacks a character if it draws the same box for it as for one that does not exist."""
    if char == " ":
        return True
    font = _opened(path)
    try:
        return font is not None and _picture(font, char) != _picture(font, _NO_SUCH_CHARACTER)
    except OSError:
        return False


def _picture(font: "FreeTypeFont", char: str) -> tuple[float, bytes]:
    return font.getlength(char), bytes(font.getmask(char))


@lru_cache(maxsize=8)
def _opened(path: Path) -> "FreeTypeFont | None":
    from PIL import ImageFont

    # macOS's last resort draws a labelled box for everything.
    if "lastresort" in path.name.lower():
        return None
    try:
        return ImageFont.truetype(path, 24, layout_engine=ImageFont.Layout.BASIC)
    except OSError:  # damaged, or colour emoji in one fixed size
        return None
