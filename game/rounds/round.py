"""One round: a run with its clock, its undo history and its assisted mark."""

import os
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.records.results import Attempt
from mazecore import Maze, build
from mazecore.play.run import Move, Run

_THREE_STARS_PERCENT, _TWO_STARS_PERCENT = 120, 200


class Checkpoint(NamedTuple):
    moves: int
    undoable: list[list[int]]


class Round:
    """Every `now` is in milliseconds, from a monotonic clock that the caller keeps."""

    def __init__(self, maze: Maze, time_to_beat: int | None = None) -> None:
        self.id = os.urandom(8).hex()
        self.continues: str | None = None
        """The id of the stored round that this one takes over."""
        self.maze = maze
        self.run = Run(maze)
        self.assisted = False
        self.time_to_beat = time_to_beat
        self.finished_at: float | None = None
        self._banked = 0.0
        self._running_since: float | None = None
        self._undoable: list[list[int]] = []

    @classmethod
    def restored(cls, attempt: Attempt) -> "Round":
        round_ = cls(build(attempt.code), attempt.time_to_beat)
        # Under an id of its own, in case another game is still playing the same round.
        round_.continues, round_.assisted = attempt.id, attempt.assisted
        # The last cell of a damaged log may be the exit, which would be a win without a move.
        moves = (move for move in attempt.log if move[0] != round_.maze.exit)
        round_.run = replay(round_.maze, moves)
        round_._banked = max(attempt.milliseconds, 0) if round_.started else 0
        return round_

    def attempt(self, now: float) -> Attempt:
        code, log = self.maze.code, tuple(self.run.log)
        return Attempt(self.id, code, self.elapsed(now), self.assisted, self.time_to_beat, log)

    @property
    def started(self) -> bool:
        return bool(self.run.log)

    @property
    def running(self) -> bool:
        return self._running_since is not None

    def elapsed(self, now: float) -> int:
        return int(self._banked + (0 if self._running_since is None else now - self._running_since))

    def pause(self, now: float) -> None:
        if self._running_since is not None:
            self._banked += now - self._running_since
        self._running_since = None

    def resume(self, now: float) -> None:
        if self.started and not self.running and not self.run.finished:
            self._running_since = now

    def move(self, cells: Sequence[int], now: float) -> None:
        """A step, or a run along a corridor: what one Undo takes back."""
        self._undoable.append([self.run.cell, *cells[:-1]])
        self._walk(cells, now)

    def undo(self, now: float) -> bool:
        """Walks back, so the clock goes on and the cells count as moves."""
        # A restored round has no history, but it can still retreat along its trail.
        way_back = self._undoable.pop()[::-1] if self._undoable else self.run.trail[-2:-1]
        self._walk(way_back, now)
        return bool(way_back)

    def checkpoint(self) -> Checkpoint:
        return Checkpoint(len(self.run.log), self._undoable.copy())

    def take_back(self, checkpoint: Checkpoint, *, keep_clock: bool = False) -> None:
        """Forgets the moves of a gesture that turned out to be another, unlike `undo`."""
        if self.run.finished:  # then the clock should never have stopped
            self._running_since, self.finished_at = self.finished_at, None
        self.run = Run(self.maze, self.run.log[: checkpoint.moves])
        self._undoable = checkpoint.undoable.copy()
        if not self.started and not keep_clock:
            self._banked, self._running_since = 0, None

    def _walk(self, cells: Sequence[int], now: float) -> None:
        for cell in cells:
            if not self.running:
                self._running_since = now
            self.run.enter(cell, self.elapsed(now))
        if self.run.finished:
            self.pause(now)
            self.finished_at = now

    def stars(self) -> int:
        percent = 100 * len(self.run.log)
        if self.assisted or percent > _TWO_STARS_PERCENT * self.maze.steps:
            return 1
        return 3 if percent <= _THREE_STARS_PERCENT * self.maze.steps else 2


def replay(maze: Maze, log: Iterable[Move]) -> Run:
    """A stored log, as far as it makes sense."""
    run = Run(maze)
    for cell, milliseconds in log:
        if run.finished or cell not in maze.links[run.cell]:
            break
        run.enter(cell, milliseconds)
    return run
