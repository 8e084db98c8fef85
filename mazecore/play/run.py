"""One attempt at a maze: a log of timed moves, and the trail that follows from it."""

from collections.abc import Iterable

from mazecore.maze import Maze

Move = tuple[int, int]
"""The cell that was entered, and when, in milliseconds. The caller keeps the time."""


class Run:
    def __init__(self, maze: Maze, log: Iterable[Move] = ()) -> None:
        self.maze = maze
        self.log: list[Move] = []
        self.trail = [maze.entrance]
        """The one route from the entrance to where the player stands."""
        for cell, milliseconds in log:
            self.enter(cell, milliseconds)

    @property
    def cell(self) -> int:
        return self.trail[-1]

    @property
    def came_from(self) -> int | None:
        """The cell that the last move left."""
        if len(self.log) > 1:
            return self.log[-2][0]
        return self.maze.entrance if self.log else None

    @property
    def finished(self) -> bool:
        return self.cell == self.maze.exit

    def enter(self, cell: int, milliseconds: int) -> None:
        if self.finished or cell not in self.maze.links[self.cell]:
            raise ValueError(f"no way from cell {self.cell} to {cell} in {self.maze.code}")
        self.log.append((cell, milliseconds))
        # A perfect maze has no loops, so the only way back onto the trail is the way you came.
        if self.trail[-2:-1] == [cell]:
            self.trail.pop()
        else:
            self.trail.append(cell)
