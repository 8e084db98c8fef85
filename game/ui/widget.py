"""What every widget has in common, and the one that only shows text."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from typing import NamedTuple

import pygame

from game.ui.events import Key, Pointer
from game.ui.look import Look
from game.ui.theme import Colour


class State(NamedTuple):
    focused: bool = False
    hovered: bool = False
    pressed: bool = False


class Widget(ABC):
    """Scenes build their widgets anew whenever something changes. The id carries focus over."""

    id: Hashable = None
    interactive = True
    focusable = True
    takes_text = False

    def __init__(self) -> None:
        self.rect = pygame.Rect()
        self._sprites: dict[State, pygame.Surface] = {}

    def at(self, rect: pygame.Rect) -> "Widget":
        self.rect = rect
        self._sprites.clear()
        return self

    def draw(self, surface: pygame.Surface, look: Look, state: State) -> None:
        if state not in self._sprites:
            self._sprites[state] = pygame.Surface(self.rect.size, pygame.SRCALPHA)
            self.paint(self._sprites[state], look, state)
            # Run-length coding lets a blit copy the opaque parts and skip the empty ones.
            self._sprites[state].set_alpha(255, pygame.RLEACCEL)
        surface.blit(self._sprites[state], self.rect)

    @abstractmethod
    def paint(self, sprite: pygame.Surface, look: Look, state: State) -> None: ...

    def on_key(self, key: Key) -> bool:
        """While it has the focus. Returns whether the key was its own."""
        return False

    def on_text(self, text: str) -> bool:
        return False

    def on_press(self, pointer: Pointer) -> None:
        return

    def on_hold(self, pointer: Pointer) -> bool:
        """Again and again while a press lasts. Returns whether anything changed."""
        return False

    def on_release(self, pointer: Pointer, tapped: bool) -> None:
        return

    def on_blur(self) -> None:
        return


class Text(Widget):
    """Wraps, and shrinks until all of it fits."""

    interactive = focusable = False

    def __init__(
        self,
        text: str,
        points: float = 15,
        colour: Colour | None = None,
        *,
        bold: bool = False,
        align: float = 0.5,
    ) -> None:
        super().__init__()
        self.text = text
        self._style = points, colour, bold, align

    def paint(self, sprite: pygame.Surface, look: Look, state: State) -> None:
        write(sprite, look, sprite.get_rect(), self.text, *self._style)


def write(
    surface: pygame.Surface,
    look: Look,
    rect: pygame.Rect,
    text: str,
    points: float,
    colour: Colour | None = None,
    bold: bool = False,
    align: float = 0.5,
) -> None:
    """`align` is 0 for left, a half for centred and 1 for right."""
    longest_word = max(text.split(" "), key=len)
    least = points * 0.6
    while True:
        lines, pitch = look.lines(text, points, rect.w, bold), look.px(points * 1.22)
        unbroken = points < least * 1.3 or look.measure(longest_word, points, bold) <= rect.w
        if (len(lines) * pitch <= rect.h + 1 and unbroken) or points <= least:
            break
        points -= 0.5
    y = rect.y + (rect.h - len(lines) * pitch) // 2
    for line in lines:
        image = look.text(line, points, colour or look.theme.text, bold)
        x = rect.x + round((rect.w - image.width) * align)
        surface.blit(image, (x, y + (pitch - image.height) // 2))
        y += pitch
