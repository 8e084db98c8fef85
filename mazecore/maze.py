"""A maze: a grid, and the passages that its code opens."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from mazecore.codes.code import Code
from mazecore.codes.reader import read_code
from mazecore.codes.rng import Stream
from mazecore.grids.base import Grid
from mazecore.making.generators import ALGORITHMS, Step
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
    def passages(self) -> tuple[tuple[int, int], ...]:
        """Every passage as `(a, b)` with `a < b`, sorted."""
        return tuple((a, b) for a, others in enumerate(self.links) for b in others if a < b)

    @cached_property
    def solution(self) -> tuple[int, ...]:
        """The cells from the entrance to the exit."""
        return self.route_from(self.entrance)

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
        search = BreadthFirst(self.links.__getitem__, cell, {self.exit})
        search.finish()
        return tuple(search.route())


def carve(code: Code) -> Iterator[Step]:
    """The steps that build a code's maze. `build` drains them; an animation takes its time."""
    return ALGORITHMS[code.algorithm].carve(code.grid().neighbours, Stream(str(code)))


def build(code: Code | str) -> Maze:
    """The maze of a code, or of any text that holds one. Raises `CodeError` without one."""
    if isinstance(code, str):
        code = read_code(code)
    grid = code.grid()
    links: list[list[int]] = [[] for _ in grid.neighbours]
    for a, b, _ in carve(code):
        links[a].append(b)
        links[b].append(a)
    for others in links:
        others.sort()
    return Maze(code, tuple(map(tuple, links)), grid)
