"""What the fonts can draw, and how wide. The front end supplies them."""

import re
from typing import Protocol

PLAIN = re.compile("[ -~À-ÿ·«»–—‘’“”…−]*")
"""Our own font has all of these, so they need no search."""


class Fonts(Protocol):
    def has(self, char: str) -> bool: ...

    def width_of(self, text: str, bold: bool) -> float:
        """On paper, at size 1."""


_in_use: list[Fonts] = []


def use(fonts: Fonts) -> None:
    _in_use[:] = [fonts]


def missing(text: str) -> str:
    """The characters that no font has, each once."""
    if PLAIN.fullmatch(text):
        return ""
    return "".join(char for char in dict.fromkeys(text) if not _in_use[0].has(char))


def width_of(text: str, bold: bool) -> float:
    return _in_use[0].width_of(text, bold)
