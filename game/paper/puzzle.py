"""A maze, and what its page says of it."""

from typing import NamedTuple

from mazecore import Code


class Puzzle(NamedTuple):
    code: Code
    level: str = ""
    """A level's English name, such as `starter`."""
    name: str = ""
    """The pupil's."""
