"""Fresh mazes. This is where the system's randomness comes in, which mazecore never touches."""

import os

from mazecore import Code
from mazecore.levels import Below
from mazecore.rng import Stream


def numbers_from(seed: str | None = None) -> Below:
    """Repeatable for a given text, else drawn from the system's entropy."""
    return Stream(f"set:{os.urandom(16).hex() if seed is None else seed}").below


def another(code: Code) -> Code:
    """The same kind of maze with a fresh seed."""
    return code.reseeded(numbers_from())


def slightly_larger(code: Code) -> Code:
    growth = 1 if max(code.width, code.height) < 10 else 2
    return another(code.resized(code.width + growth, code.height + growth))
