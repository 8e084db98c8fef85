"""A maze: a grid, and the passages that its code opens."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from mazecore.codes.code import Code
from mazecore.grids.base import Grid
from mazecore.play.rules import Door, Rules
from mazecore.solver import BreadthFirst
from mazecore.work import Work, finish

__all__ = ["Door", "Maze"]


@dataclass(frozen=True)
class Maze:
    """Get one from `build`. Without loops or a Minotaur, one route joins any two cells."""

    code: Code
    links: tuple[tuple[int, ...], ...] = field(repr=False)
    """For each cell, the cells that a passage leads to, in ascending order."""
    grid: Grid = field(repr=False, compare=False)
    doors: tuple[Door, ...] = field(default=(), repr=False)
    """In the order in which they are met."""
    gems: tuple[int, ...] = field(default=(), repr=False)
    minotaur: int | None = field(default=None, repr=False)
    """Its first cell."""
    bridges: Mapping[int, tuple[int, int]] = field(default_factory=dict, repr=False, compare=False)
    """For each cell with a tunnel under it, the two cells that the tunnel joins, ascending."""

    @property
    def entrance(self) -> int:
        return self.grid.entrance

    @property
    def exit(self) -> int:
        return self.grid.exit

    @cached_property
    def rules(self) -> Rules:
        is_dark = "dark" in self.code.twists
        return Rules(self.grid, self.links, self.doors, self.gems, self.minotaur, is_dark)

    @cached_property
    def passages(self) -> tuple[tuple[int, int], ...]:
        """Every passage as `(a, b)` with `a < b`, sorted."""
        return tuple((a, b) for a, others in enumerate(self.links) for b in others if a < b)

    @cached_property
    def solution(self) -> tuple[int, ...]:
        """The cells of a shortest winning walk. It may enter a cell more than once."""
        return finish(self.solving())

    def solving(self) -> Work[tuple[int, ...]]:
        """Finds the `solution` a little at a time, and keeps it."""
        if "solution" not in vars(self):
            if self.doors or self.gems or self.minotaur is not None:
                cells = [state.cell for state in (yield from self.rules.route(self.rules.start))]
                vars(self)["solution"] = tuple(cells)
            else:  # a state is just a cell, and cells are quicker to search
                vars(self)["solution"] = self.route_from(self.entrance)
        return self.solution

    @property
    def steps(self) -> int:
        return len(self.solution) - 1

    @cached_property
    def dead_ends(self) -> int:
        return list(map(len, self.links)).count(1)

    def route_from(self, cell: int) -> tuple[int, ...]:
        """The shortest way from a cell to the exit, both included, as if nothing barred it."""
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
