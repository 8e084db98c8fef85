"""All that a move can change."""

from typing import NamedTuple


class State(NamedTuple):
    """Frozen and hashable, so that a search treats it as it treats a cell."""

    cell: int
