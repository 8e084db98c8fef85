"""What any front end's events need: palms taken out, and held keys repeated."""

from collections.abc import Iterable, Iterator

from game.ui.events import ARROWS, Event, FocusLost, Key, KeyUp, Pointer
from game.ui.fingers import Fingers
from game.ui.repeat import Repeat

_REPEATING = {*ARROWS, "backspace", "delete", "+", "-", "."}


class Inputs:
    def __init__(self) -> None:
        self._fingers = Fingers()
        self._held: tuple[Key, Repeat] | None = None

    def forget_held_keys(self) -> None:
        self._held = None

    def events(self, raw: Iterable[Event], now: float, density: float) -> Iterator[Event]:
        for event in raw:
            match event:
                case Pointer(is_finger=True):
                    yield from self._fingers.filtered(event, now, density)
                    continue
                case Key(name):
                    self._held = (event, Repeat.for_controls(now)) if name in _REPEATING else None
                case KeyUp(name) if self._held and self._held[0].name == name:
                    self._held = None
                case FocusLost():
                    self._held = None
            yield event
        if self._held and self._held[1].due(now):
            yield self._held[0]._replace(repeat=True)
