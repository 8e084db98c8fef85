"""How one scene asks for another, without knowing it."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.rules.round import Round
from mazecore import Code

if TYPE_CHECKING:
    from mazecore.textgrid.grid import TextGrid


@dataclass(frozen=True)
class Menu:
    code: Code | None = None
    """The maze to preview. Without one, a fresh one of the kind last chosen."""
    typed: str = ""


@dataclass(frozen=True)
class Play:
    round: Round
    undoable: bool = False
    """Whether Undo brings back the round that this one replaces."""


@dataclass(frozen=True)
class Win:
    round: Round
    previous_best: int | None
    celebrate: bool = True


@dataclass(frozen=True)
class Recent:
    back: "Request"


@dataclass(frozen=True)
class Studio:
    code: Code
    back: "Request"


@dataclass(frozen=True)
class Learn:
    code: Code
    grid: "TextGrid | None" = None


Request = Menu | Play | Win | Recent | Studio | Learn
