"""Buttons, in the few arrangements of icon and label that the game uses."""

from collections.abc import Callable
from enum import Enum, auto

import pygame

from game.language.translation import tr
from game.ui.actions import Action
from game.ui.events import Key, Pointer
from game.ui.look import Look
from game.ui.theme import Colour, mix
from game.ui.widget import State, Widget, write

CONFIRM_KEYS = ("enter", "space", "pad_a")


class Form(Enum):
    BESIDE = auto()
    """The icon beside the label, where there is room."""
    ABOVE = auto()
    ICON_ONLY = auto()


class Button(Widget):
    def __init__(
        self,
        action: Action,
        do: Callable[[], object],
        form: Form = Form.BESIDE,
        *,
        primary: bool = False,
        selected: bool = False,
        label: str | None = None,
        detail: str = "",
        picture: pygame.Surface | None = None,
    ) -> None:
        """`label` stands in for the action's own, and is not translated."""
        super().__init__()
        self.id = action.keys or action.label
        self.action, self.do = action, do
        self.label = tr(action.label) if label is None else label
        self.selected = selected
        self._form, self._primary, self._detail, self._picture = form, primary, detail, picture

    def on_key(self, key: Key) -> bool:
        if key.name in CONFIRM_KEYS:
            self.do()
        return key.name in CONFIRM_KEYS

    def on_release(self, pointer: Pointer, tapped: bool) -> None:
        if tapped:
            self.do()

    def paint(self, sprite: pygame.Surface, look: Look, state: State) -> None:
        ink = paint_face(sprite, look, state, primary=self._primary, selected=self.selected)
        inner = sprite.get_rect().inflate(-look.px(10), -look.px(6))
        points = 20 if self._primary else 15
        if self._detail:
            self._paint_two_lines(sprite, look, inner, ink)
        elif not self.action.icon and not self._picture:
            write(sprite, look, inner, self.label, 22 if len(self.label) == 1 else 16, ink, True)
        elif self._form is Form.ICON_ONLY:
            icon = look.icon(self.action.icon, 26, ink)
            sprite.blit(icon, icon.get_rect(center=inner.center))
        elif self._form is Form.BESIDE and (
            look.measure(self.label, points, bold=True) + look.px(points * 2.2) <= inner.w
        ):
            icon = look.icon(self.action.icon, points * 1.5, ink)
            label = look.text(self.label, points, ink, bold=True)
            left = inner.centerx - (icon.width + look.px(8) + label.width) // 2
            sprite.blit(icon, icon.get_rect(midleft=(left, inner.centery)))
            left += icon.width + look.px(8)
            sprite.blit(label, label.get_rect(midleft=(left, inner.centery)))
        else:
            self._paint_stacked(sprite, look, inner, ink)

    def _paint_stacked(
        self, sprite: pygame.Surface, look: Look, inner: pygame.Rect, ink: Colour
    ) -> None:
        icon = self._picture or look.icon(self.action.icon, 22, ink)
        two_lines = look.measure(self.label, 12.5) > inner.w and inner.h >= look.px(54)
        label = pygame.Rect(inner.x, 0, inner.w, look.px(31 if two_lines else 17))
        top = inner.centery - (icon.height + label.h) // 2
        sprite.blit(icon, icon.get_rect(midtop=(inner.centerx, top)))
        label.top = top + icon.height + look.px(1)
        write(sprite, look, label, self.label, 12.5, ink)

    def _paint_two_lines(
        self, sprite: pygame.Surface, look: Look, inner: pygame.Rect, ink: Colour
    ) -> None:
        top = inner.centery - look.px(19)
        title = pygame.Rect(inner.x, top, inner.w, look.px(21))
        write(sprite, look, title, self.label, 16, ink, bold=True)
        detail = look.text(
            self._detail, 12.5, ink if self._primary else look.theme.quiet, width=inner.w
        )
        sprite.blit(detail, detail.get_rect(center=(inner.centerx, top + look.px(30))))


class HoldButton(Button):
    """Acts the moment it is pressed, and hears when it is let go."""

    focusable = False

    def __init__(
        self, action: Action, press: Callable[[], object], release: Callable[[], object]
    ) -> None:
        super().__init__(action, press, Form.ICON_ONLY, label="")
        self.id = action.icon
        self._release = release

    def on_press(self, pointer: Pointer) -> None:
        self.do()

    def on_release(self, pointer: Pointer, tapped: bool) -> None:
        self._release()


def tick_box(label: str, ticked: bool) -> Action:
    return Action(label, "ticked" if ticked else "unticked")


def paint_face(
    sprite: pygame.Surface,
    look: Look,
    state: State,
    *,
    primary: bool = False,
    selected: bool = False,
) -> Colour:
    """The background of a control. Returns the colour to write on it in."""
    theme = look.theme
    fill, ink = (theme.accent, theme.on_accent) if primary else (theme.button, theme.text)
    if state.pressed or state.hovered:
        fill = mix(fill, ink, 0.18 if state.pressed else 0.08)
    rect = sprite.get_rect()
    if state.focused:
        look.box(sprite, rect, theme.ground, theme.text, 2.5)
        rect = rect.inflate(-look.px(8), -look.px(8))
    edge = theme.accent if selected or primary else theme.edge
    look.box(sprite, rect, fill, edge, 3 if selected else 1)
    return theme.accent if selected and not primary else ink
