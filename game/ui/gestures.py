"""Reads what fingers and the mouse mean on the maze: swipes, pencil strokes, pans and pinches."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from math import copysign, dist
from typing import NamedTuple

from game.ui.events import Phase, Pointer
from mazecore.geometry import Point, between, degrees_apart, towards

_SWIPE_POINTS = 24
_DOT_REACH_POINTS = 24
_JITTER_POINTS = 6
_PINCH_SLACK_POINTS = 14
_TURN_DEGREES = 50
_FLICK_MS = 200
_SECOND_FINGER_MS = 150


class Began:
    """A gesture starts. `TakeBack` returns to this moment."""


class TakeBack(NamedTuple):
    keep_clock: bool


class Swipe(NamedTuple):
    direction: Point


class Pencil(NamedTuple):
    start: Point
    end: Point


class MoveView(NamedTuple):
    """What was under `start` is now under `end`, `zoom` times as large."""

    start: Point
    end: Point
    zoom: float = 1


Intent = Began | TakeBack | Swipe | Pencil | MoveView


@dataclass
class _Stroke:
    """One contact on its own."""

    began: float
    on_dot: bool
    anchor: Point
    swipes: list[Point] = field(default_factory=list)

    def new_swipe(self, position: Point, density: float) -> bool:
        """Whether the contact has now gone far enough in a new direction."""
        direction, travel = towards(self.anchor, position), dist(self.anchor, position) / density
        if self.swipes and degrees_apart(direction, self.swipes[-1]) < _TURN_DEGREES:
            # Measuring from where it turns keeps the old direction out of the new one.
            if travel >= _JITTER_POINTS:
                self.anchor = position
            return False
        if round(travel, 3) < _SWIPE_POINTS:
            return False
        self.anchor = position
        self.swipes.append(direction)
        return True


class Gestures:
    def __init__(self) -> None:
        self._contacts: dict[Hashable, Point] = {}
        self._stroke: _Stroke | None = None
        self._first_spread = 0.0

    @property
    def drawing(self) -> bool:
        return bool(self._stroke and self._stroke.on_dot)

    def may_take_back(self, now: float) -> bool:
        return bool(self._stroke and now - self._stroke.began <= max(_FLICK_MS, _SECOND_FINGER_MS))

    def read(
        self, pointer: Pointer, now: float, dot: Point, reach: float, density: float
    ) -> Iterator[Intent]:
        """`reach` is the dot's own radius, for when that is more than a fingertip."""
        if pointer.phase is Phase.DOWN:
            on_dot = dist(pointer.position, dot) <= max(reach, _DOT_REACH_POINTS * density)
            yield from self._landed(pointer, now, on_dot)
        elif pointer.id in self._contacts:
            # Where a finger lifts is unreliable after a pinch, and would make the view jump.
            if pointer.phase is Phase.MOVE or (pointer.phase is Phase.UP and self._stroke):
                yield from self._moved(pointer, density)
            if pointer.phase is not Phase.MOVE:
                yield from self._lifted(pointer, now)

    def _landed(self, pointer: Pointer, now: float, on_dot: bool) -> Iterator[Intent]:
        self._contacts[pointer.id] = pointer.position
        if len(self._contacts) == 1:
            self._stroke = _Stroke(now, on_dot, pointer.position)
            yield Began()
            return
        if self._stroke and now - self._stroke.began <= _SECOND_FINGER_MS:
            yield TakeBack(keep_clock=False)
        self._stroke = None
        self._first_spread = dist(*list(self._contacts.values())[:2])

    def _moved(self, pointer: Pointer, density: float) -> Iterator[Intent]:
        before, after = self._contacts[pointer.id], pointer.position
        if before == after:
            return
        pair = list(self._contacts)[:2]
        self._contacts[pointer.id] = after
        if stroke := self._stroke:
            swiped = stroke.new_swipe(after, density)
            if stroke.on_dot:
                yield Pencil(before, after)
            elif not pointer.is_finger:
                yield MoveView(before, after)
            elif swiped:
                yield Swipe(stroke.swipes[-1])
        elif len(pair) == 2 and pointer.id in pair:
            other = self._contacts[pair[1] if pointer.id == pair[0] else pair[0]]
            zoom = self._spread(dist(after, other), density) / self._spread(
                dist(before, other), density
            )
            yield MoveView(between(before, other, 0.5), between(after, other, 0.5), zoom)

    def _spread(self, distance: float, density: float) -> float:
        """Two fingers that pan always wobble. That is ignored, and made up for once they pinch."""
        change, slack = distance - self._first_spread, _PINCH_SLACK_POINTS * density
        counted = min(abs(change), max(abs(change) - slack, 0) * 2)
        return max(self._first_spread + copysign(counted, change), _SWIPE_POINTS * density)

    def _lifted(self, pointer: Pointer, now: float) -> Iterator[Intent]:
        del self._contacts[pointer.id]
        stroke, self._stroke = self._stroke, None
        flicked = stroke and stroke.on_dot and stroke.swipes and now - stroke.began <= _FLICK_MS
        if stroke and flicked and pointer.phase is Phase.UP:
            yield TakeBack(keep_clock=True)
            yield from map(Swipe, stroke.swipes)
