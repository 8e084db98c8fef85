"""A maze: a grid, and the passages that its code opens."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from mazecore.codes.code import Code
from mazecore.grids.base import Grid
from mazecore.play.rules import Rules
from mazecore.solver import BreadthFirst


@dataclass(frozen=True)
class Maze:
    """A perfect maze: exactly one route joins any two cells. Get one from `build`."""

    code: Code
    links: tuple[tuple[int, ...], ...] = field(repr=False)
    """For each cell, the cells that a passage leads to, in ascending order."""
    grid: Grid = field(repr=False, compare=False)

    @property
    def entrance(self) -> int:
        return self.grid.entrance

    @property
    def exit(self) -> int:
        return self.grid.exit

    @cached_property
    def rules(self) -> Rules:
        return Rules(self.grid, self.links)

    @cached_property
    def passages(self) -> tuple[tuple[int, int], ...]:
        """Every passage as `(a, b)` with `a < b`, sorted."""
        return tuple((a, b) for a, others in enumerate(self.links) for b in others if a < b)

    @cached_property
    def solution(self) -> tuple[int, ...]:
        """The cells of a shortest winning walk."""
        search = self.rules.search(self.rules.start)
        search.finish()
        return tuple(state.cell for state in search.route())

    @property
    def steps(self) -> int:
        return len(self.solution) - 1

    @cached_property
    def dead_ends(self) -> int:
        return sum(len(others) == 1 for others in self.links)

    def route_from(self, cell: int) -> tuple[int, ...]:
        """The shortest way from a cell to the exit, both included."""
        if not 0 <= cell < len(self.links):
            raise IndexError(f"{self.code} has cells 0 to {len(self.links) - 1}, not {cell}")
        search = BreadthFirst(self.neighbours, cell, self.goals.__contains__)
        search.finish()
        return tuple(search.route())

    # As a `Terrain`

    @property
    def goals(self) -> frozenset[int]:
        return frozenset([self.exit])

    @property
    def neighbours(self) -> Callable[[int], Sequence[int]]:
        return self.links.__getitem__

    def is_solid(self, cell: int) -> bool:
        return False

    def name_of(self, cell: int) -> str:
        return str(cell)
