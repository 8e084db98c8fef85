"""Where a player may go, what follows, and when it is over. Pure functions of a `State`."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from mazecore.grids.base import Grid
from mazecore.play.state import State
from mazecore.solver import BreadthFirst, distances
from mazecore.work import Work

SIGHT = 4
"""How many passages far the lantern shines."""

_BEATS = 3
# About a millisecond of searching. With the Minotaur, a state may cost a search of its own.
_STATES_AT_A_TIME = 300
CHASES_AT_A_TIME = 40
# A search makes tens of thousands of states, and this way is twice as quick as `State(...)`.
_state = partial(tuple.__new__, State)


class Door(NamedTuple):
    passage: tuple[int, int]
    """Its two cells, the lower number first."""
    key: int


class Rules:
    def __init__(
        self,
        grid: Grid,
        links: Sequence[Sequence[int]],
        doors: Sequence[Door] = (),
        gems: Sequence[int] = (),
        minotaur: int | None = None,
        is_dark: bool = False,
    ) -> None:
        self.grid = grid
        self.start = State(grid.entrance, minotaur=minotaur)
        self.is_dark = is_dark
        self._exit = grid.exit
        self._links = links
        self._doors = doors
        things = [*(door.key for door in doors), *gems]
        self._bits = {cell: 1 << index for index, cell in enumerate(things)}
        self._all_gems = sum(self._bits[gem] for gem in gems)
        self._locks: dict[int, dict[int, int]] = {}
        """For a cell beside a door: the cell beyond, and the bit of its key."""
        for (a, b), key in doors:
            self._locks.setdefault(a, {})[b] = self._locks.setdefault(b, {})[a] = self._bits[key]
        self._scents: dict[int, list[int]] = {}
        """For each cell where the Minotaur has sought the player: how far off every cell is."""

    def ways(self, state: State) -> Sequence[int]:
        """The cells that a passage leads to, even through a closed door."""
        return self._links[state.cell]

    def moves(self, state: State) -> Sequence[int]:
        """The cells that may be entered, in ascending order. None once it is won or lost."""
        cell, held, minotaur, _ = state
        if cell == minotaur or (cell == self._exit and self.exit_is_open(state)):
            return ()
        return self._open(cell, held)

    def after(self, state: State, cell: int) -> State:
        """What follows one of the `moves`."""
        _, held, minotaur, beat = state
        if minotaur is None:
            return _state((cell, held | self._bits.get(cell, 0), None, 0))
        beat = (beat + 1) % _BEATS
        if beat and cell != minotaur and cell != self._exit:
            if cell not in self._scents:
                self._scents[cell] = distances(self._links, [cell])
            minotaur = min(self._links[minotaur], key=self._scents[cell].__getitem__)
        return _state((cell, held, minotaur, beat))

    def won(self, state: State) -> bool:
        return state.cell == self._exit and self.exit_is_open(state) and not self.lost(state)

    def lost(self, state: State) -> bool:
        return state.cell == state.minotaur

    def holds(self, state: State, cell: int) -> bool:
        """Whether the key or gem that lay on a cell has been picked up."""
        return bool(state.held & self._bits.get(cell, 0))

    def exit_is_open(self, state: State) -> bool:
        return state.held & self._all_gems == self._all_gems

    def closed_doors(self, state: State) -> Sequence[Door]:
        return [door for door in self._doors if not self.holds(state, door.key)]

    def minotaur_rests(self, state: State) -> bool:
        """Whether it will stay where it is after the next move."""
        return state.beat == _BEATS - 1

    def sight(self, state: State) -> Mapping[int, int]:
        """The cells that the lantern lights, with how many passages away each is."""
        seen = {state.cell: 0}
        for cell in (queue := [state.cell]):
            for other in self._open(cell, state.held) if seen[cell] < SIGHT else ():
                if other not in seen:
                    seen[other] = seen[cell] + 1
                    queue.append(other)
        return seen

    def onward(self, state: State) -> list[State]:
        return [self.after(state, cell) for cell in self.moves(state)]

    def search(self, state: State) -> BreadthFirst[State]:
        """For a shortest way to win. It has yet to be run."""
        return BreadthFirst(self.onward, state, self.won)

    def route(self, state: State) -> Work[list[State]]:
        """A shortest winning walk, starting with `state`. Empty if there is none."""
        at_a_time = _STATES_AT_A_TIME if state.minotaur is None else CHASES_AT_A_TIME
        return self.search(state).routing(at_a_time)

    def _open(self, cell: int, held: int) -> Sequence[int]:
        if cell not in self._locks:
            return self._links[cell]
        locks = self._locks[cell]
        return [other for other in self._links[cell] if not locks.get(other, 0) & ~held]
