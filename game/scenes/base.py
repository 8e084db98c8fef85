"""What all scenes share: sheets, notices, and the actions that work everywhere."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from pathlib import Path

import pygame

from game.context import Context
from game.rounds.challenge import read_invitation
from game.rounds.round import Round
from game.scenes import sharing
from game.scenes.dialogs.base import Sheet
from game.scenes.dialogs.help import HelpSheet, Tips, usual_tips
from game.scenes.requests import Play, Request
from game.ui import actions
from game.ui.button import Button, Form
from game.ui.events import Dropped, Event, FocusLost, Phase, Pointer
from game.ui.field import Field
from game.ui.layout import centred, columns, rows, without
from game.ui.look import Look
from game.ui.panel import Panel
from game.ui.widget import Widget
from mazecore import Code, build

GAP, MARGIN, CONTROL = 6, 10, 48
_PANEL_WIDTH = 440
_SCRIM_ALPHA = 200


class Scene(Panel):
    holds_a_round = False
    """Whether starting another maze from here can be a slip, for Undo to take back."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self.request: Request | None = None
        self.sheets: list[Sheet] = []
        self.stage = pygame.Rect()
        """Where the maze or its like is. `lay_out` sets it."""
        self._backdrop: pygame.Surface | None = None

    @abstractmethod
    def lay_out(self) -> Iterable[Widget]: ...

    def draw_stage(self, surface: pygame.Surface) -> None:
        """What lies beneath the widgets."""

    def opaque_areas(self) -> list[pygame.Rect]:
        """Where the scene paints every pixel, so that clearing them first would be wasted."""
        return []

    def update(self, milliseconds: float) -> bool:
        """Every frame while no sheet is open. Returns whether the picture changed."""
        return False

    def on_event(self, event: Event) -> bool:
        """An event that no widget took. Returns whether it meant anything here."""
        return False

    def on_interrupted(self) -> None:
        """A sheet opens, the window loses focus, or the scene ends."""

    def on_uncovered(self) -> None:
        """The last sheet has closed."""

    def tips(self) -> Tips:
        return usual_tips()

    @property
    def code(self) -> Code | None:
        """The maze on screen."""
        return None

    @property
    def title(self) -> str:
        return f"{self.code} – Labyrint" if self.code else "Labyrint"

    @property
    def look(self) -> Look:
        return self.context.look

    @property
    def top(self) -> Panel:
        return self.sheets[-1] if self.sheets else self

    @property
    def area(self) -> pygame.Rect:
        """The window, less its margins."""
        return self.look.window.inflate(-2 * self.look.px(MARGIN), -2 * self.look.px(MARGIN))

    def beside_a_preview(
        self, height: int, gap: int
    ) -> tuple[pygame.Rect, pygame.Rect, pygame.Rect]:
        """Room for a header, a preview, and a panel of controls of a given height."""
        px = self.look.px
        if self.look.wide:
            preview, side = columns(self.area, [1.0, px(_PANEL_WIDTH)], px(MARGIN))
            side = centred(side, side.w, height + px(CONTROL) + 2 * gap)
            header, panel = rows(side, [px(CONTROL), height], 2 * gap)
        else:
            header, preview, panel = rows(self.area, [px(CONTROL), 1.0, height], gap)
        return header, preview, panel

    def go(self, request: Request) -> None:
        self.request = request

    def play(self, code: Code, time_to_beat: int | None = None) -> None:
        self.go(Play(Round(build(code), time_to_beat), undoable=self.holds_a_round))

    def open_text(self, text: str) -> None:
        """Plays the code or link in a text, or raises `CodeError`."""
        invitation = read_invitation(text)
        self.play(invitation.code, invitation.time_to_beat)
        if invitation.is_link:
            sharing.offer_links_once(self.context)

    def open(self, sheet: Sheet) -> None:
        self.top.release_presses()
        self.on_interrupted()
        sheet.hidden_buttons = [self.fullscreen_button()]
        self.sheets.append(sheet)

    def open_keypad(self, field: Field) -> None:
        from game.scenes.dialogs.keypad import KeypadSheet

        if not (self.sheets and isinstance(self.sheets[-1], KeypadSheet)):
            self.open(KeypadSheet(self.context, field))

    def leave(self) -> None:
        self.on_interrupted()
        self.context.notices.dismiss_passing()

    def fullscreen_button(self, form: Form = Form.ICON_ONLY) -> Button:
        return Button(actions.FULLSCREEN, self.context.window.toggle_fullscreen, form)

    def help_button(self, form: Form = Form.ICON_ONLY) -> Button:
        return Button(actions.HELP, self._open_help, form)

    def common_buttons(self, form: Form = Form.ICON_ONLY) -> list[Button]:
        settings = Button(actions.SETTINGS, self._open_settings, form)
        return [self.fullscreen_button(form), settings, self.help_button(form)]

    def _open_help(self) -> None:
        self.open(HelpSheet(self.context, self.tips(), self.buttons))

    def _open_settings(self) -> None:
        from game.scenes.dialogs.settings import SettingsSheet

        self.open(SettingsSheet(self.context))

    def rebuild(self) -> None:
        self._backdrop = None
        for panel in (self, *self.sheets):
            panel.stale = True

    def build(self) -> Iterator[Widget]:
        self.hidden_buttons = []
        yield from self.lay_out()
        self.hidden_buttons += self.common_buttons()
        if not self.sheets:
            yield from self.context.notices.widgets(self.look, self.stage)

    def handle(self, event: Event) -> bool:
        covered = bool(self.sheets)
        try:
            return self._route(event)
        finally:
            self._close_sheets(covered)

    def _route(self, event: Event) -> bool:
        match event:
            case Dropped(Path() as path):
                from game.scenes.dropping import open_dropped

                open_dropped(self, path)
            case Dropped(str(text)):
                self.open_text(text)
            case FocusLost():
                self.top.release_presses()
                self.on_event(event)
            case _ if self.sheets:
                return self.sheets[-1].handle(event)
            case _:
                if self.offer(event, self.context.now):
                    return True
                if isinstance(event, Pointer) and event.phase is Phase.DOWN:
                    self.context.notices.make_way(self.context.now)
                return self.on_event(event)
        return True

    def _close_sheets(self, was_covered: bool) -> None:
        still_open = [sheet for sheet in self.sheets if not sheet.closed]
        if len(still_open) != len(self.sheets) or was_covered != bool(still_open):
            self.sheets = still_open
            self.rebuild()
            if not still_open and not self.request:
                self.on_uncovered()

    def advance(self, milliseconds: float) -> bool:
        """Returns whether there is anything new to draw."""
        self.top.repeat_presses(self.context.now)
        if self.sheets:
            self.sheets[-1].update()
            self._close_sheets(was_covered=True)
        changed = self.top.stale
        self.top.refresh()
        return changed if self.sheets else self.update(milliseconds) or changed or self.stale

    def draw(self, surface: pygame.Surface) -> None:
        if not self.sheets:
            self._draw_self(surface)
            return
        if self._backdrop is None:
            self._draw_self(surface)
            self._backdrop = pygame.Surface(surface.size)
            self._backdrop.fill(self.look.theme.ground)
            surface.set_alpha(255 - _SCRIM_ALPHA)
            self._backdrop.blit(surface)
            surface.set_alpha(None)
            # The sheet may show a field of ours, which we have just put back in its own place.
            self.top.stale = True
        surface.blit(self._backdrop)
        self.sheets[-1].draw(surface)

    def _draw_self(self, surface: pygame.Surface) -> None:
        self.refresh()
        for part in without(self.look.window, self.opaque_areas()):
            surface.fill(self.look.theme.ground, part)
        self.draw_stage(surface)
        self.draw_widgets(surface)
