"""Breaks text into lines, for whoever can measure it."""

from bisect import bisect_right
from collections.abc import Callable


def wrap(text: str, width: float, measure: Callable[[str], float]) -> list[str]:
    """Breaks at spaces, and inside a word only if it is longer than a line: a code at a joint."""
    lines = []
    while len(text) > 1 and measure(text) > width:
        fitting = bisect_right(range(1, len(text)), width, key=lambda end: measure(text[:end]))
        space = text.rfind(" ", 1, fitting + 1)
        joint = max(text.rfind(mark, fitting // 2 + 1, fitting + 1) for mark in ".-")
        end = space if space > 0 else joint if joint > 0 else max(fitting, 1)
        lines.append(text[:end])
        text = text[end:].lstrip(" ")
    return [*lines, text]
