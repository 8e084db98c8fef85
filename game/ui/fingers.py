"""Tells fingers from a resting palm."""

from collections.abc import Hashable, Iterator
from math import dist

from game.ui.events import Phase, Pointer
from mazecore.geometry import Point

_PALM_MS = 500
_STILL_POINTS = 10


class Fingers:
    def __init__(self) -> None:
        self._resting: dict[Hashable, tuple[Point, float]] = {}
        """Where each contact lies, and since when."""

    def filtered(self, touch: Pointer, now: float, density: float) -> Iterator[Pointer]:
        if touch.phase is Phase.DOWN:
            for contact, (position, since) in list(self._resting.items()):
                if now - since >= _PALM_MS or contact == touch.id:
                    del self._resting[contact]
                    yield Pointer(Phase.CANCEL, contact, position, is_finger=True)
            self._resting[touch.id] = touch.position, now
        elif touch.id not in self._resting:
            return
        elif touch.phase is Phase.UP:
            del self._resting[touch.id]
        elif dist(touch.position, self._resting[touch.id][0]) > _STILL_POINTS * density:
            self._resting[touch.id] = touch.position, now
        yield touch
