"""Square cells: a whole rectangle, or any figure cut out of one."""

from collections.abc import Iterable
from itertools import product

from mazecore.geometry import Line, Point
from mazecore.grids.base import Grid, polygon

Place = tuple[int, int]
"""A row and a column."""


class CutOutGrid(Grid):
    """The given places, numbered row by row."""

    upright = True

    def __init__(self, places: Iterable[Place]) -> None:
        self.places = sorted(places)
        columns = [column for _, column in self.places]
        self._top, self._left = self.places[0][0], min(columns)
        width = max(columns) + 1 - self._left
        # One spare column keeps the ends of two rows from being neighbours.
        stride = width + 1
        cells = {row * stride + column: cell for cell, (row, column) in enumerate(self.places)}
        beside = ([cells.get(at + step) for at in cells] for step in (-stride, -1, 1, stride))
        neighbours = [
            tuple(cell for cell in four if cell is not None) if None in four else four
            for four in zip(*beside, strict=True)
        ]
        super().__init__(neighbours, (width, self.places[-1][0] + 1 - self._top))

    def centre(self, cell: int) -> Point:
        row, column = self.places[cell]
        return column - self._left + 0.5, row - self._top + 0.5

    def border(self, cell: int) -> list[Line]:
        row, column = self.places[cell]
        x, y = column - self._left, row - self._top
        return polygon([(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)])


class SquareGrid(CutOutGrid):
    def __init__(self, width: int, height: int) -> None:
        super().__init__(product(range(height), range(width)))
