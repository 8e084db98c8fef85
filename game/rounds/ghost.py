"""The best run, replayed against the clock of the round in play."""

from collections.abc import Sequence

from mazecore import Maze
from mazecore.play.run import Move, Run


class Ghost:
    def __init__(self, maze: Maze, log: Sequence[Move]) -> None:
        self._log = Run(maze.rules, log).log
        self.run = Run(maze.rules)

    def advance(self, elapsed: int | None) -> None:
        """None while the player has yet to move."""
        played = len(self.run.log)
        if played and (elapsed is None or self._log[played - 1][1] > elapsed):
            self.run, played = Run(self.run.rules), 0
        while elapsed is not None and played < len(self._log) and self._log[played][1] <= elapsed:
            self.run.apply(self._log[played])
            played += 1
