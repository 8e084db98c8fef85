"""The run changes at once. This is the dot that catches up with it."""

from collections.abc import Sequence
from math import ceil

from mazecore import drawing
from mazecore.geometry import Point, towards, unit
from mazecore.grids.base import Grid

# One step lasts a little longer than the key repeat, so that a held key glides without a stop.
_FIRST_CELL_MS, _EACH_CELL_MS, _LONGEST_MS = 66, 20, 250


class Glider:
    """It slides back to where its path parts from the trail, then out along the trail."""

    def __init__(self, grid: Grid, trail: Sequence[int]) -> None:
        self._grid = grid
        self.path = self._trail = list(trail)
        self.depth = float(len(trail) - 1)
        """How many cells along `path` it is."""
        self.facing: Point = (0, 0)
        self._fork = len(trail) - 1
        self._distance = self._duration = self._elapsed = 0.0

    @property
    def moving(self) -> bool:
        return self._elapsed < self._duration

    @property
    def settled(self) -> list[int]:
        """The cells that it has wholly reached."""
        return self.path[: int(self.depth) + 1]

    @property
    def way(self) -> list[Point]:
        """The line from the last cell that it reached to where it is."""
        cell, onward = self.path[int(self.depth)], self.path[ceil(self.depth)]
        if cell == onward:
            return [self._grid.centres[cell]]
        line, share = self._grid.way(cell, onward), self.depth % 1
        return [*line[: int(share * (len(line) - 1)) + 1], drawing.along(line, share)]

    @property
    def position(self) -> Point:
        return self.way[-1]

    def aim(self, trail: Sequence[int]) -> None:
        if trail[-1] == self._trail[-1]:
            return
        self._trail = list(trail)
        self._fork = shared_length(self.path, trail) - 1
        turn = min(self.depth, self._fork)
        self._distance = (self.depth - turn) + (len(trail) - 1 - turn)
        self._duration = min(_FIRST_CELL_MS + _EACH_CELL_MS * self._distance, _LONGEST_MS)
        self._elapsed = 0

    def update(self, milliseconds: float) -> None:
        if not self.moving:
            return
        before, covered = self.position, self._eased()
        self._elapsed += milliseconds
        travel = (self._eased() - covered) * self._distance
        if self.path is not self._trail:
            back = min(travel, max(self.depth - self._fork, 0))
            self.depth, travel = self.depth - back, travel - back
        if self.depth <= self._fork or not self.moving:
            self.path = self._trail
        if self.path is self._trail:
            self.depth = min(
                self.depth + travel if self.moving else len(self.path), len(self.path) - 1
            )
        if self.position != before:
            self.facing = unit(towards(before, self.position))

    def _eased(self) -> float:
        share = min(self._elapsed / self._duration, 1)
        return share * (1.4 - 0.4 * share)


def shared_length(first: Sequence[int], second: Sequence[int]) -> int:
    """Of two routes from the entrance. In a tree they never meet again, so look from the end."""
    length = min(len(first), len(second))
    while length and first[length - 1] != second[length - 1]:
        length -= 1
    return length
