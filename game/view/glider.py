"""The run changes at once. This is the picture of it, which catches up move by move."""

from collections.abc import Sequence

from mazecore import drawing
from mazecore.geometry import Point, towards, unit
from mazecore.play.run import Move, Run
from mazecore.play.state import State

# One step lasts a little longer than the key repeat, so that a held key glides without a stop.
_FIRST_CELL_MS, _EACH_CELL_MS, _LONGEST_MS = 66, 20, 250
# Under one cell a frame at 60 Hz, also where the easing is quickest, so that the eye can follow.
_LEAST_MS_PER_CELL = 24


class Glider:
    """It folds the same log as the run, only later. So it goes the very way that was walked."""

    def __init__(self, run: Run) -> None:
        self._followed = run
        self._log: list[Move] = list(run.log)
        self.shown = Run(run.rules, run.log)
        """The moves that it has wholly made."""
        self.passed: list[State] = []
        """The states that it came to in this frame."""
        self.share = 0.0
        """How much of the next it has made."""
        self.facing: Point = (0, 0)
        self._from = self._duration = self._elapsed = 0.0

    @property
    def moving(self) -> bool:
        return len(self.shown.log) < len(self._log)

    @property
    def ahead(self) -> Sequence[Move]:
        """The moves that it has yet to finish."""
        return self._log[len(self.shown.log) :]

    @property
    def onward(self) -> int:
        """The cell that it is on its way to, or at rest in."""
        return self._log[len(self.shown.log)].cell if self.share else self.shown.cell

    @property
    def onward_state(self) -> State:
        shown = self.shown
        return shown.state_after(self._log[len(shown.log)]) if self.share else shown.state

    @property
    def trail(self) -> list[int]:
        """The cells whose steps lie wholly behind it."""
        return self.shown.trail[:-1] if self._retreating else self.shown.trail

    @property
    def way(self) -> list[Point]:
        """The line from the end of `trail` to where it is."""
        grid, cell = self.shown.rules.grid, self.shown.cell
        if not self.share:
            return [grid.centres[cell]]
        line, share = grid.way(cell, self.onward), self.share
        if self._retreating:
            line, share = line[::-1], 1 - share
        return [*line[: int(share * (len(line) - 1)) + 1], drawing.along(line, share)]

    @property
    def position(self) -> Point:
        return self.way[-1]

    @property
    def _retreating(self) -> bool:
        return self.shown.trail[-2:-1] == [self.onward]

    def follow(self, run: Run, milliseconds: float) -> None:
        """Every frame."""
        self.passed = []
        if run is not self._followed or len(run.log) != len(self._log):
            self._aim(run)
        if not self.moving:
            return
        before = self.position
        self._elapsed += milliseconds
        time = min(self._elapsed / self._duration, 1)
        made = self._from + (len(self._log) - self._from) * time * (1.4 - 0.4 * time)
        whole, self.share = divmod(made if time < 1 else len(self._log), 1)
        for move in self._log[len(self.shown.log) : int(whole)]:
            self.shown.apply(move)
            self.passed.append(self.shown.state)
        if self.position != before:
            self.facing = unit(towards(before, self.position))

    def _aim(self, run: Run) -> None:
        same = len(self._log)
        if run is not self._followed:  # moves were taken back, and others may have been made
            same = shared_length([move.cell for move in self._log], [move.cell for move in run.log])
            if same <= len(self.shown.log):
                self.shown, self.share = Run(run.rules, run.log[:same]), 0
        self._followed, self._log = run, list(run.log)
        self._from, self._elapsed = len(self.shown.log) + self.share, 0
        # What is left of earlier moves is hurried through, so that a new one is seen to act.
        brisk = min(_FIRST_CELL_MS + _EACH_CELL_MS * (len(self._log) - self._from), _LONGEST_MS)
        self._duration = max(brisk, _LEAST_MS_PER_CELL * (len(self._log) - same))


def shared_length(first: list[int], second: list[int]) -> int:
    """How far two lists begin alike."""
    length = min(len(first), len(second))
    if first[:length] == second[:length]:  # nearly always, and far quicker
        return length
    return next(index for index in range(length) if first[index] != second[index])
