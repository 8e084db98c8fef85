"""What the Learn scene needs from one algorithm at work."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence

from game.ui.layers import Face
from game.ui.theme import Theme
from mazecore import Code
from mazecore.grids.base import Grid
from mazecore.marks import Mark


class Lesson(ABC):
    """It consumes the steps of the very algorithm that the game runs, and says how cells look."""

    title: str
    explanation: str
    code: Code | None = None
    """The maze that a tap plays."""
    start: int | None = None
    goals: Sequence[int] = ()
    bridges: Sequence[Mark] = ()
    has_lineup = False
    route: Collection[int] = ()
    """The cells of the way through, once it shows one."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.done = False
        self.head: int | None = None
        """The cell being worked on."""

    @abstractmethod
    def advance(self, steps: int) -> list[int]:
        """Returns the cells whose look has changed, the newest last."""

    @abstractmethod
    def face(self, theme: Theme, cell: int) -> Face: ...

    @abstractmethod
    def wall_between(self, cell: int, beyond: int) -> bool: ...

    @abstractmethod
    def figures(self) -> str: ...

    def lineup(self, most: int) -> tuple[str, list[str]]:
        """The name and length of the queue or stack, and its first cells, the next one first."""
        return "", []
