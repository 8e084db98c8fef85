"""Looks after the round in play: saves it, and remembers the one that it replaced."""

from collections.abc import Sequence

from game.records.results import Results
from game.rounds.round import Round
from mazecore import Code

_SAVE_EVERY_MS = 600


class Keeper:
    def __init__(self, results: Results) -> None:
        self._results = results
        self.current: Round | None = None
        self.replaced: Round | None = None
        """What Undo brings back, until the first move of the current round."""
        self._saved_at: float | None = None
        self._recorded = False

    def begin(self, round_: Round, now: float, *, undoable: bool = False) -> None:
        old = self.current
        if round_ is not old:
            self.put_down(now)
            if not undoable:
                self.replaced = None
            elif old and (old.started or not self.replaced):
                self.replaced = None if old.run.won else old
            self.current, self._saved_at, self._recorded = round_, None, False
        round_.resume(now)

    def bring_back(self, now: float) -> Round | None:
        if old := self.replaced:
            self.begin(old, now)
        return old

    def update(self, now: float) -> None:
        round_ = self.current
        if not round_ or round_.run.won:
            return
        if not round_.started:
            if self._saved_at is not None:  # its moves were taken back
                self._results.forget_unfinished(round_.id)
                self._saved_at = None
        elif round_.running and (self._saved_at is None or now - self._saved_at >= _SAVE_EVERY_MS):
            self._save(round_, now)

    def put_down(self, now: float) -> None:
        """Stops the clock and stores the round as it stands, finished or not."""
        round_ = self.current
        if not round_ or not round_.started or self._recorded:
            return
        round_.pause(now)
        self._save(round_, now)

    def solutions_seen(self, codes: Sequence[Code]) -> None:
        for round_ in (self.current, self.replaced):
            if round_ and round_.maze.code in codes and not round_.run.won:
                round_.assisted = True
        self._results.mark_assisted(codes)

    def _save(self, round_: Round, now: float) -> None:
        self._saved_at = now
        if round_.run.won:
            self._results.keep_finished(round_.attempt(now))
            self._recorded = True
        else:
            self._results.keep_unfinished(round_.attempt(now))
        if round_.continues:
            self._results.forget_unfinished(round_.continues)
            round_.continues = None
        # A round on another maze stays stored, and can be continued from the recent mazes.
        if self.replaced and self.replaced.maze.code == round_.maze.code:
            self._results.forget_unfinished(self.replaced.id)
        self.replaced = None
