"""From pygame's events to ours."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import pygame

from game.desktop.input.gamepad import Gamepads
from game.desktop.input.keyboard import ARROWS, Keyboard
from game.ui.events import Dropped, Event, FocusLost, Key, KeyUp, Phase, Pointer, Wheel
from game.ui.fingers import Fingers
from game.ui.repeat import Repeat

_MOUSE = "mouse"
_MOUSE_PHASES = {
    pygame.MOUSEBUTTONDOWN: Phase.DOWN,
    pygame.MOUSEMOTION: Phase.MOVE,
    pygame.MOUSEBUTTONUP: Phase.UP,
}
_FINGER_PHASES = {
    pygame.FINGERDOWN: Phase.DOWN,
    pygame.FINGERMOTION: Phase.MOVE,
    pygame.FINGERUP: Phase.UP,
}
_REPEATING = {*ARROWS, "backspace", "delete", "+", "-", "."}


class Translator:
    def __init__(self) -> None:
        self.keyboard = Keyboard()
        self.gamepads = Gamepads()
        self._fingers = Fingers()
        self._mouse = (0.0, 0.0)
        self._held: tuple[Key, Repeat] | None = None

    def forget_held_keys(self) -> None:
        self._held = None

    def events(
        self, raw: Iterable[pygame.Event], now: float, pixels: tuple[int, int], density: float
    ) -> Iterator[Event]:
        for event in raw:
            if event.type in _FINGER_PHASES:
                position = (event.x * pixels[0], event.y * pixels[1])
                contact = (event.touch_id, event.finger_id)
                touch = Pointer(_FINGER_PHASES[event.type], contact, position, is_finger=True)
                yield from self._fingers.filtered(touch, now, density)
            elif ours := self._from_mouse(event, density) or self._from_keys_or_window(event):
                yield self._noted(ours, now)
            else:
                yield from (self._noted(key, now) for key in self.gamepads.translate(event))
        yield from (self._noted(key, now) for key in self.gamepads.stick_changes())
        if self._held and self._held[1].due(now):
            yield self._held[0]._replace(repeat=True)

    def _from_mouse(self, event: pygame.Event, density: float) -> Event | None:
        # The first finger also poses as a mouse, which would make one tap act twice.
        if getattr(event, "touch", False):
            return None
        if event.type == pygame.MOUSEWHEEL:
            return Wheel(self._mouse, getattr(event, "precise_y", event.y))
        if event.type in _MOUSE_PHASES and getattr(event, "button", 1) == pygame.BUTTON_LEFT:
            self._mouse = (event.pos[0] * density, event.pos[1] * density)
            return Pointer(_MOUSE_PHASES[event.type], _MOUSE, self._mouse, is_finger=False)
        return None

    def _from_keys_or_window(self, event: pygame.Event) -> Event | None:
        match event.type:
            case pygame.KEYDOWN:
                return self.keyboard.down(event)
            case pygame.KEYUP:
                return self.keyboard.up(event)
            case pygame.TEXTINPUT:
                return self.keyboard.text(event)
            case pygame.DROPFILE:
                return Dropped(Path(event.file))
            case pygame.DROPTEXT:
                return Dropped(event.text)
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                return FocusLost()
        return None

    def _noted(self, event: Event, now: float) -> Event:
        match event:
            case Key(name=name):
                self._held = (event, Repeat.for_controls(now)) if name in _REPEATING else None
            case KeyUp(name) if self._held and self._held[0].name == name:
                self._held = None
            case FocusLost():
                self._held = None
        return event
