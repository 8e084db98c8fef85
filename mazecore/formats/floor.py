"""A maze from a file: rows and columns of cells, however its walls were shown."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from mazecore.grids.square import SquareGrid

Place = tuple[int, int]
"""A row and a column, counted from 0."""

UP, LEFT, RIGHT, DOWN, GOAL = 1, 2, 4, 8, 16


@dataclass(frozen=True)
class Floor:
    """A `Terrain`. Cells are numbered row by row, like those of a square maze."""

    width: int
    ways: bytes = field(repr=False)
    """For each cell, the sum of the ways that are open from it, and `GOAL` if it is one."""
    entrance: int
    symbols: str = field(default="", repr=False)
    """Of a grid of blocks, each square in our own legend. Empty where the walls are drawn."""

    @property
    def height(self) -> int:
        return len(self.ways) // self.width

    @property
    def walls_are_drawn(self) -> bool:
        """They stand between the cells, and no cell is solid."""
        return not self.symbols

    @cached_property
    def grid(self) -> SquareGrid:
        return SquareGrid(self.width, self.height)

    @cached_property
    def goals(self) -> frozenset[int]:
        return frozenset(cell for cell, ways in enumerate(self.ways) if ways & GOAL)

    @cached_property
    def neighbours(self) -> Callable[[int], list[int]]:
        """The cells that one step leads to: up, left, right and down."""
        ways, steps = self.ways, {UP: -self.width, LEFT: -1, RIGHT: 1, DOWN: self.width}.items()
        return lambda cell: [cell + step for way, step in steps if ways[cell] & way]

    def is_solid(self, cell: int) -> bool:
        return self.symbols[cell : cell + 1] in ("#", "1")

    def name_of(self, cell: int) -> str:
        return "{},{}".format(*self.place(cell))

    def place(self, cell: int) -> Place:
        return divmod(cell, self.width)
