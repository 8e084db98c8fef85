"""Fresh mazes. This is where the system's randomness comes in, which mazecore never touches."""

import os

from mazecore import Code, CodeError, read_code
from mazecore.codes.rng import Stream
from mazecore.making.levels import Below, Level, Wish, choose
from mazecore.work import finish


def numbers_from(seed: str | None = None) -> Below:
    """Repeatable for a given text, else drawn from the system's entropy."""
    return Stream(f"set:{os.urandom(16).hex() if seed is None else seed}").below


def another(code: Code) -> Code:
    """The same kind of maze with a fresh seed."""
    return code.reseeded(numbers_from())


def at_level(code: Code, level: Level | None) -> Code:
    return finish(choose(Wish(code, levels=[level]), numbers_from()))[0] if level else another(code)


def like(remembered: str) -> Code:
    """A fresh maze of a stored kind, or of the usual one if that makes no sense."""
    try:
        return another(read_code(remembered))
    except CodeError:
        return another(Code("b", 15, 15, "0"))


def slightly_larger(code: Code) -> Code:
    growth = 1 if max(code.width, code.height) < 10 else 2
    return another(code.resized(code.width + growth, code.height + growth))
