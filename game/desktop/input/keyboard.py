"""Names keys the same way on every layout."""

from string import ascii_lowercase

import pygame

from game.ui.events import ARROWS, LETTERS, NUMBER_PAD, Key, KeyUp, Typed

_LETTER_AT = {pygame.KSCAN_A + index: letter for index, letter in enumerate(ascii_lowercase)}
# By place, not by letter, so that WASD stays put on AZERTY and Cyrillic layouts.
_HEADING_AT = {
    getattr(pygame, f"KSCAN_{prefix}{name.upper()}"): heading
    for prefix, names in (("", LETTERS), ("KP_", NUMBER_PAD))
    for heading, name in names.items()
}
_ALIASES = {"return": "enter", "[+]": "+", "=": "+", "[-]": "-"}


class Keyboard:
    def __init__(self) -> None:
        self._held: dict[object, str] = {}
        self._command_held = False
        self._typing = True
        self.set_typing(False)

    def set_typing(self, typing: bool) -> None:
        """Text input wakes input methods, which swallow keys, so it is on only in a field."""
        if typing != self._typing:
            self._typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def down(self, event: pygame.Event) -> Key | None:
        modifiers, scancode = getattr(event, "mod", 0), getattr(event, "scancode", 0)
        char = getattr(event, "unicode", "")
        name = pygame.key.name(event.key)
        if not name or not name.isascii():
            name = _LETTER_AT.get(scancode, name)
        name = char if char in ("+", "-", "?") else name
        name = _ALIASES.get(name, name)

        # Windows reports AltGr as Ctrl with Alt.
        alt = modifiers & (pygame.KMOD_ALT | pygame.KMOD_MODE)
        self._command_held = bool(modifiers & (pygame.KMOD_CTRL | pygame.KMOD_META)) and not alt
        shift = bool(modifiers & pygame.KMOD_SHIFT)
        if self._command_held:
            key = Key(f"ctrl+{name}", shift=shift)
        elif modifiers & pygame.KMOD_LALT:
            return None  # the desktop's, such as Alt+Tab
        else:
            text = char if char.isprintable() and not self._typing else ""
            key = Key(name, ARROWS.get(name) or _HEADING_AT.get(scancode), shift, text)
        self._held[event.key] = key.name
        return key

    def up(self, event: pygame.Event) -> KeyUp | None:
        self._command_held = False
        name = self._held.pop(event.key, None)
        return KeyUp(name) if name else None

    def text(self, event: pygame.Event) -> Typed | None:
        # On some layouts, Ctrl+V types a letter as well.
        return None if self._command_held else Typed(event.text)
