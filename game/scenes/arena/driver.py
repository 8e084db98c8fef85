"""Moves the round as keys, arrow buttons, swipes and the pencil ask."""

from collections.abc import Callable, Hashable, Sequence
from math import ceil, dist

from game.rounds.round import Round
from game.ui.repeat import Repeat
from mazecore.geometry import Heading, Point, between
from mazecore.play import steering

_PENCIL_SAMPLE = 0.25


class Driver:
    def __init__(
        self, round_: Round, on_move: Callable[[int], None], on_bump: Callable[[Point], None]
    ) -> None:
        """`on_move` hears how much longer the trail has become."""
        self._round, self._on_move, self._on_bump = round_, on_move, on_bump
        self._held: dict[Hashable, Heading] = {}
        self._repeat: Repeat | None = None
        self._last_heading: Heading | None = None

    def press(self, source: Hashable, heading: Heading, now: float, *, run: bool = False) -> None:
        if run:
            self.release_all()
            self.swipe(heading.value, now)
            return
        alone = not self._held
        self._held.pop(source, None)
        self._held[source] = heading
        moved = self._step(heading, now)
        # A second key that waits for its turn must neither bump nor break the stride.
        if moved or alone:
            self._repeat = Repeat.for_walking(now)
        if alone and not moved:
            self._on_bump(heading.value)

    def release(self, source: Hashable) -> None:
        self._held.pop(source, None)

    def release_all(self) -> None:
        self._held.clear()

    def update(self, now: float) -> None:
        if not (self._held and self._repeat and self._repeat.due(now)):
            return
        # Of two held keys, the one that turns comes first: the dot takes the turn when it opens.
        newest_first = list(reversed(self._held.values()))
        for heading in sorted(newest_first, key=lambda heading: heading is self._last_heading):
            if self._step(heading, now, never_back=len(newest_first) > 1):
                break

    def swipe(self, direction: Point, now: float) -> None:
        run = self._round.run
        if (first := self._passage(direction)) is not None:
            self._move(steering.corridor(run.rules, run.state, first), now)
        elif not run.won:
            self._on_bump(direction)

    def pencil(self, start: Point, end: Point, now: float) -> None:
        """In maze units. A quick stroke arrives as one long line, so it is walked in pieces."""
        run, pieces = self._round.run, ceil(dist(start, end) / _PENCIL_SAMPLE)
        for piece in range(1, pieces + 1):
            if cells := steering.follow_pencil(
                run.rules, run.state, between(start, end, piece / pieces)
            ):
                self._move(cells, now)

    def _passage(self, direction: Point) -> int | None:
        run = self._round.run
        return (
            None
            if run.won
            else steering.passage_towards(run.rules, run.state, direction, run.came_from)
        )

    def _step(self, heading: Heading, now: float, never_back: bool = False) -> bool:
        cell = self._passage(heading.value)
        if cell is None or (never_back and cell == self._round.run.came_from):
            return False
        self._last_heading = heading
        self._move([cell], now)
        return True

    def _move(self, cells: Sequence[int], now: float) -> None:
        before = len(self._round.run.trail)
        self._round.move(cells, now)
        self._on_move(len(self._round.run.trail) - before)
