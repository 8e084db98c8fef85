"""One line of text to edit. Keep it between rebuilds, because it holds the text."""

from collections.abc import Callable

import pygame

from game.language.translation import tr
from game.ui.events import Key, Pointer
from game.ui.look import Look
from game.ui.widget import State, Widget

_POINTS = 18
_PADDING = 12
_KEYPAD_BUTTON = 48


class Field(Widget):
    takes_text = True

    def __init__(
        self,
        prompt: str,
        *,
        longest: int,
        on_change: Callable[[], object],
        on_enter: Callable[[], object],
        on_keypad: Callable[["Field"], object],
    ) -> None:
        super().__init__()
        self.id = self.prompt = prompt
        self.text = ""
        self.caret = 0
        self.on_enter = on_enter
        self._longest, self._on_change, self._on_keypad = longest, on_change, on_keypad
        self._all_selected = False
        self._scroll = 0
        self._look: Look | None = None

    def put(self, text: str) -> None:
        self.text, self.caret = "", 0
        self.on_text(text)

    def on_text(self, text: str) -> bool:
        printable = "".join(
            " " if char.isspace() else char
            for char in text[: self._longest]
            if char.isprintable() or char.isspace()
        )
        self._replace(self.caret, self.caret, printable)
        return True

    def _replace(self, start: int, end: int, text: str) -> None:
        if self._all_selected:
            start, end, self._all_selected = 0, len(self.text), False
        start = max(start, 0)
        text = text[: self._longest - len(self.text[:start]) - len(self.text[end:])]
        self.text = self.text[:start] + text + self.text[end:]
        self.caret = start + len(text)
        self._on_change()

    def on_key(self, key: Key) -> bool:
        places = {"left": self.caret - 1, "right": self.caret + 1, "home": 0, "end": len(self.text)}
        match key.name:
            case "backspace":
                self._replace(self.caret - 1, self.caret, "")
            case "delete":
                self._replace(self.caret, self.caret + 1, "")
            case "ctrl+backspace":
                self._replace(0, self.caret, "")
            case "ctrl+a":
                self._all_selected = True
            case "enter":
                self.on_enter()
            case "pad_a":
                self._on_keypad(self)
            case name if name in places and 0 <= places[name] <= len(self.text):
                self.caret, self._all_selected = places[name], False
            case name:
                # A fresh press at either end moves the focus on. A held one stays.
                return key.repeat and name in places
        return True

    def on_release(self, pointer: Pointer, tapped: bool) -> None:
        if not tapped or not (look := self._look):
            return
        x = pointer.position[0] - self.rect.x
        on_icon = x > self.rect.w - look.px(_KEYPAD_BUTTON)
        if not on_icon:
            x += self._scroll - look.px(_PADDING)
            places = range(len(self.text) + 1)
            self.caret = min(
                places, key=lambda end: abs(look.measure(self.text[:end], _POINTS) - x)
            )
            self._all_selected = False
        if on_icon or pointer.is_finger:
            self._on_keypad(self)

    def on_blur(self) -> None:
        self._all_selected = False

    def paint(self, sprite: pygame.Surface, look: Look, state: State) -> None:
        self._look, theme, rect = look, look.theme, sprite.get_rect()
        edge, thickness = (theme.text, 2.5) if state.focused else (theme.edge, 1)
        look.box(sprite, rect, theme.ground, edge, thickness)
        icon = look.icon("keypad", 22, theme.quiet)
        sprite.blit(icon, icon.get_rect(center=(rect.w - look.px(24), rect.centery)))

        left = look.px(_PADDING)
        room = rect.w - left - look.px(_KEYPAD_BUTTON)
        caret = look.measure(self.text[: self.caret], _POINTS)
        self._scroll = max(
            min(self._scroll, caret, look.measure(self.text, _POINTS) - room), caret - room, 0
        )
        if self.text:
            line = look.text(
                self.text, _POINTS, theme.on_accent if self._all_selected else theme.text
            )
        else:
            line = look.text(tr(self.prompt), 15, theme.quiet, width=room)
        place = line.get_rect(midleft=(left - self._scroll, rect.centery))
        sprite.set_clip((left - 1, 0, room + look.px(3), rect.h))
        if self._all_selected and self.text:
            pygame.draw.rect(sprite, theme.accent, place)
        sprite.blit(line, place)
        if state.focused:
            bar = (left + caret - self._scroll, rect.centery - look.px(11), look.px(2), look.px(22))
            pygame.draw.rect(sprite, theme.accent, bar)
