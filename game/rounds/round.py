"""One round: a run with its clock and its assisted mark."""

import os
from collections.abc import Sequence

from game.records.attempt import Attempt
from mazecore import Maze, build
from mazecore.play.run import Run

_THREE_STARS_PERCENT, _TWO_STARS_PERCENT = 120, 200


class Round:
    """Every `now` is in milliseconds, from a monotonic clock that the caller keeps."""

    def __init__(self, maze: Maze, time_to_beat: int | None = None) -> None:
        self.id = os.urandom(8).hex()
        self.continues: str | None = None
        """The id of the stored round that this one takes over."""
        self.maze = maze
        self.run = Run(maze.rules)
        self.assisted = False
        self.time_to_beat = time_to_beat
        self.finished_at: float | None = None
        self._banked = 0.0
        self._running_since: float | None = None

    @classmethod
    def restored(cls, attempt: Attempt) -> "Round":
        round_ = cls(build(attempt.code), attempt.time_to_beat)
        # Under an id of its own, in case another game is still playing the same round.
        round_.continues, round_.assisted = attempt.id, attempt.assisted
        round_.run = Run(round_.maze.rules, attempt.log)
        if round_.run.won:  # only a damaged log does that, and it would be a win without a move
            round_.run = Run(round_.maze.rules, round_.run.log[:-1])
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
        if self.started and not self.running and not self.run.won:
            self._running_since = now

    def move(self, cells: Sequence[int], now: float) -> None:
        """A step, or a run along a corridor: what one Undo takes back."""
        self._start_clock(now)
        self.run.gesture(cells, self.elapsed(now))
        if self.run.won:
            self.pause(now)
            self.finished_at = now

    def undo(self, now: float) -> bool:
        """Walks back, so the clock goes on and the cells count as moves."""
        if undone := self.run.undo(self.elapsed(now)):
            self._start_clock(now)
        return undone

    def take_back(self, moves: int, *, keep_clock: bool = False) -> None:
        """Keeps the first `moves`. The rest were of a gesture that turned out to be another."""
        if self.run.won:  # then the clock should never have stopped
            self._running_since, self.finished_at = self.finished_at, None
        self.run = Run(self.maze.rules, self.run.log[:moves])
        if not self.started and not keep_clock:
            self._banked, self._running_since = 0, None

    def _start_clock(self, now: float) -> None:
        if not self.running:
            self._running_since = now

    def stars(self) -> int:
        percent = 100 * len(self.run.log)
        if self.assisted or percent > _TWO_STARS_PERCENT * self.maze.steps:
            return 1
        return 3 if percent <= _THREE_STARS_PERCENT * self.maze.steps else 2
