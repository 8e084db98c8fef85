"""How one scene asks for another, without knowing it."""

from typing import TYPE_CHECKING, NamedTuple

from game.rounds.round import Round
from mazecore import Code

if TYPE_CHECKING:
    from mazecore.formats.typed import TextGrid


class Menu(NamedTuple):
    code: Code | None = None
    """The maze to preview. Without one, a fresh one of the kind last chosen."""
    typed: str = ""


class Play(NamedTuple):
    round: Round
    undoable: bool = False
    """Whether Undo brings back the round that this one replaces."""


class Win(NamedTuple):
    round: Round
    previous_best: int | None
    celebrate: bool = True


class Recent(NamedTuple):
    back: "Request"


class Print(NamedTuple):
    code: Code
    back: "Request"


class Learn(NamedTuple):
    code: Code
    grid: "TextGrid | None" = None


Request = Menu | Play | Win | Recent | Print | Learn
