"""A pyramid of triangles. Row r has 2r + 1 of them, pointing up and down in turn."""

from math import isqrt, sqrt

from mazecore.geometry import Heading, Line, Point
from mazecore.grids.base import Grid, polygon

# At this size, the circle inside a triangle is one maze unit across.
_HALF_SIDE, _ROW = sqrt(3) / 2, 1.5


class TriangleGrid(Grid):
    entrance_faces = Heading.LEFT

    def __init__(self, rows: int) -> None:
        self._rows = rows
        neighbours = []
        for row in range(rows):
            for place in range(2 * row + 1):
                cell = row * row + place
                above = [cell - 2 * row] if place % 2 else []
                left = [cell - 1] if place > 0 else []
                right = [cell + 1] if place < 2 * row else []
                below = [cell + 2 * row + 2] if place % 2 == 0 and row + 1 < rows else []
                neighbours.append((*above, *left, *right, *below))
        super().__init__(neighbours, (2 * rows * _HALF_SIDE, rows * _ROW))

    def centre(self, cell: int) -> Point:
        x, row, points_down = self._locate(cell)
        return x * _HALF_SIDE, row * _ROW + (0.5 if points_down else 1)

    def border(self, cell: int) -> list[Line]:
        x, row, points_down = self._locate(cell)
        if points_down:
            corners = [(x - 1, row), (x + 1, row), (x, row + 1)]
        else:
            corners = [(x, row), (x + 1, row + 1), (x - 1, row + 1)]
        return polygon([(across * _HALF_SIDE, down * _ROW) for across, down in corners])

    def _locate(self, cell: int) -> tuple[int, int, bool]:
        row = isqrt(cell)
        place = cell - row * row
        return self._rows - row + place, row, place % 2 == 1
