"""Square cells: a whole rectangle, or any figure cut out of one."""

from collections.abc import Iterable

from mazecore.geometry import Line, Point
from mazecore.grids.base import Grid, polygon

Place = tuple[int, int]
"""A row and a column."""


def beside(place: Place) -> tuple[Place, ...]:
    row, column = place
    return (row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)


class CutOutGrid(Grid):
    """The given places, numbered row by row."""

    upright = True

    def __init__(self, places: Iterable[Place]) -> None:
        self.places = sorted(places)
        self.cell_at = {place: cell for cell, place in enumerate(self.places)}
        columns = [column for _, column in self.places]
        self._top, self._left = self.places[0][0], min(columns)
        super().__init__(
            [
                tuple([self.cell_at[other] for other in beside(place) if other in self.cell_at])
                for place in self.places
            ],
            (max(columns) + 1 - self._left, self.places[-1][0] + 1 - self._top),
        )

    def centre(self, cell: int) -> Point:
        row, column = self.places[cell]
        return column - self._left + 0.5, row - self._top + 0.5

    def border(self, cell: int) -> list[Line]:
        row, column = self.places[cell]
        x, y = column - self._left, row - self._top
        return polygon([(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)])


class SquareGrid(CutOutGrid):
    def __init__(self, width: int, height: int) -> None:
        super().__init__((row, column) for row in range(height) for column in range(width))
