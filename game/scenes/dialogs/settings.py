"""The settings."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

import pygame

from game.context import Context
from game.desktop import system, url_handler
from game.language import translation
from game.language.translation import later, tr
from game.scenes.dialogs.base import GAP, Sheet
from game.ui import actions
from game.ui.button import Button, tick_box
from game.ui.layout import table
from game.ui.stepper import Choice
from game.ui.theme import theme_names
from game.ui.widget import Widget

_THEMES = {"dark": later("Dark"), "light": later("Light"), "contrast": later("High contrast")}
_ARROW_BUTTONS = {"auto": later("With touch"), "always": later("Always"), "never": later("Never")}
_SWITCHES = {
    "sound": actions.SOUND.label,
    "show_timer": later("Show the timer"),
    "show_ghost": later("Race my ghost"),
    "always_run": later("Run without Shift"),
    "reduced_motion": later("Reduced motion"),
}
_LINKS = later("Open links in Labyrint")


def register_links(context: Context, wanted: bool = True) -> None:
    message = tr("Links now open Labyrint.") if wanted else tr("Links no longer open Labyrint.")
    change = url_handler.register if wanted else url_handler.unregister
    context.jobs.start(lambda _: change(), lambda _: context.tell(message))


class SettingsSheet(Sheet):
    def heading(self) -> str:
        return tr(actions.SETTINGS.label)

    def body_size(self) -> tuple[float, float]:
        return 580, 6 * (56 + GAP) - GAP

    def body(self, rect: pygame.Rect) -> Iterator[Widget]:
        places = table(rect, 2, 6, self.look.px(GAP))
        return (widget.at(place) for widget, place in zip(self._controls(), places, strict=False))

    def _controls(self) -> Iterator[Widget]:
        context, settings = self.context, self.context.settings
        languages = {"": tr("As the system")} | {
            code: translation.language_name(code) for code in translation.languages()
        }
        yield Choice(later("Language"), languages, settings.language, self._set_language)
        themes = {name: tr(_THEMES.get(name, name)) for name in theme_names()}
        yield self._choice(later("Theme"), "theme", themes)
        sizes = {percent: f"{percent} %" for percent in (85, 100, 120, 150)}
        yield self._choice(later("Interface size"), "interface_percent", sizes)
        arrows = {name: tr(label) for name, label in _ARROW_BUTTONS.items()}
        yield self._choice(later("Arrow buttons"), "arrow_buttons", arrows)
        for name, label in _SWITCHES.items():
            value = getattr(settings, name)
            yield Button(tick_box(label, value), partial(setattr, settings, name, not value))
        fullscreen = tick_box(actions.FULLSCREEN.label, settings.fullscreen)
        yield Button(fullscreen, context.window.toggle_fullscreen)
        if url_handler.can_register():
            registered = url_handler.is_registered()
            yield Button(
                tick_box(_LINKS, registered), partial(register_links, context, not registered)
            )

    def _choice(self, label: str, name: str, options: Mapping[Any, str]) -> Widget:
        settings = self.context.settings
        return Choice(label, options, getattr(settings, name), partial(setattr, settings, name))

    def _set_language(self, language: str) -> None:
        self.context.settings.language = language
        if no_font := translation.use_language(language or system.language()):
            self.context.tell(no_font)
