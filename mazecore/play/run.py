"""One attempt at a maze: a log, and all that follows from folding the rules over it."""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from mazecore.play.rules import Rules
from mazecore.play.state import State


class Kind(Enum):
    """The values are stored, so they never change."""

    FIRST = "f"
    """The first cell of a gesture: a step, or a run along a corridor."""
    ONWARD = "o"
    """A later cell of the same gesture."""
    BACK = "b"
    """An undo takes back the latest cell that still stands."""


class Move(NamedTuple):
    """A cell that was entered, and when. The caller keeps the time."""

    cell: int
    milliseconds: int
    kind: Kind = Kind.FIRST


class _Standing(NamedTuple):
    """A move that has not been undone, with what it takes to undo it."""

    before: State
    kind: Kind
    erased: list[int]


class Run:
    """Only `apply` changes it, so the same log always gives the same run."""

    def __init__(self, rules: Rules, log: Iterable[Move] = ()) -> None:
        """Takes the log as far as it is legal."""
        self.rules = rules
        self.log: list[Move] = []
        self.state = rules.start
        self.trail = [self.state.cell]
        """The way from the entrance to here, less every dead end and loop that was walked."""
        self._depths = {self.state.cell: 0}
        self._standing: list[_Standing] = []
        for move in log:
            if not self.allows(move):
                break
            self.apply(move)

    @property
    def cell(self) -> int:
        return self.state.cell

    @property
    def came_from(self) -> int | None:
        """The cell that the last move left."""
        if len(self.log) > 1:
            return self.log[-2].cell
        return self.rules.start.cell if self.log else None

    @property
    def won(self) -> bool:
        return self.rules.won(self.state)

    @property
    def lost(self) -> bool:
        return self.rules.lost(self.state)

    def allows(self, move: Move) -> bool:
        if move.kind is Kind.BACK:
            standing = self._standing
            return bool(standing) and move.cell == standing[-1].before.cell and not self.won
        return move.cell in self.rules.moves(self.state)

    def state_after(self, move: Move) -> State:
        """Without making it."""
        if move.kind is Kind.BACK:
            return self._standing[-1].before
        return self.rules.after(self.state, move.cell)

    def apply(self, move: Move) -> None:
        if not self.allows(move):
            raise ValueError(f"{move} is not allowed from {self.state}")
        self.log.append(move)
        if move.kind is Kind.BACK:
            self.state, _, erased = self._standing.pop()
            self._lay_trail(len(self.trail) - (not erased), erased)
        else:
            depth = self._depths.get(move.cell, len(self.trail))
            self._standing.append(_Standing(self.state, move.kind, self.trail[depth + 1 :]))
            self.state = self.rules.after(self.state, move.cell)
            self._lay_trail(depth, [move.cell])

    def _lay_trail(self, depth: int, cells: list[int]) -> None:
        while len(self.trail) > depth:
            del self._depths[self.trail.pop()]
        for cell in cells:
            self._depths[cell] = len(self.trail)
            self.trail.append(cell)

    def gesture(self, cells: Iterable[int], milliseconds: int) -> None:
        """A step, or a run along a corridor: what one undo takes back."""
        for index, cell in enumerate(cells):
            self.apply(Move(cell, milliseconds, Kind.ONWARD if index else Kind.FIRST))

    def undo(self, milliseconds: int) -> bool:
        """Walks back to before the latest gesture. Returns whether there was one."""
        if self.won or not self._standing:
            return False
        kind = Kind.ONWARD
        while self._standing and kind is Kind.ONWARD:
            before, kind, _ = self._standing[-1]
            self.apply(Move(before.cell, milliseconds, Kind.BACK))
        return True
