"""All that a move can change."""

from typing import NamedTuple


class State(NamedTuple):
    """Frozen and hashable, so that a search treats it as it treats a cell."""

    cell: int
    held: int = 0
    """A bit for each thing picked up: the keys in the order of their doors, then the gems."""
    minotaur: int | None = None
    beat: int = 0
    """The moves so far, modulo 3, where there is a Minotaur to keep time."""
