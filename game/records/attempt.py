"""A round as the records know it. Importing this loads no SQLite."""

from collections.abc import Sequence
from typing import NamedTuple

from mazecore import Code
from mazecore.play.run import Move


class Attempt(NamedTuple):
    """A round, as it is stored."""

    id: str
    code: Code
    milliseconds: int
    assisted: bool
    time_to_beat: int | None
    log: Sequence[Move]
