"""A maze, and what its page says of it."""

from collections.abc import Sequence
from typing import NamedTuple

from mazecore import Code
from mazecore.making.levels import Wish


class Puzzle(NamedTuple):
    code: Code
    level: str = ""
    """A level's English name, such as `starter`."""
    name: str = ""
    """The pupil's."""


def as_wished(codes: Sequence[Code], wish: Wish | None) -> list[Puzzle]:
    levels = (wish and wish.level_of(number) for number in range(len(codes)))
    return [
        Puzzle(code, level.name if level else "") for code, level in zip(codes, levels, strict=True)
    ]
