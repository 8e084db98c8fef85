"""Where a player may go, what follows, and when it is over. Pure functions of a `State`."""

from collections.abc import Sequence

from mazecore.grids.base import Grid
from mazecore.play.state import State
from mazecore.solver import BreadthFirst


class Rules:
    def __init__(self, grid: Grid, links: Sequence[Sequence[int]]) -> None:
        self.grid = grid
        self.start = State(grid.entrance)
        self._links = links

    def moves(self, state: State) -> Sequence[int]:
        """The cells that may be entered, in ascending order. None once it is won or lost."""
        return () if self.won(state) or self.lost(state) else self._links[state.cell]

    def after(self, state: State, cell: int) -> State:
        """What follows one of the `moves`."""
        return State(cell)

    def won(self, state: State) -> bool:
        return state.cell == self.grid.exit

    def lost(self, state: State) -> bool:
        return False

    def onward(self, state: State) -> list[State]:
        return [self.after(state, cell) for cell in self.moves(state)]

    def search(self, state: State) -> BreadthFirst[State]:
        """For a shortest way to win. It has yet to be run."""
        return BreadthFirst(self.onward, state, self.won)
