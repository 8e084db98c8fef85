"""Twists, shape and level, as three tabs of one dialog."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from game.language.translation import tr
from game.scenes.dialogs.base import GAP, Dialog
from game.scenes.dialogs.twists import TwistChoice
from game.scenes.menu.levels import level_page
from game.scenes.menu.picker import Picker
from game.scenes.menu.shapes import ShapePage
from game.ui import actions
from game.ui.actions import Action
from game.ui.button import Button
from game.ui.field import Field
from game.ui.layout import REST, centred, placed, rows
from game.ui.look import Look
from game.ui.rect import Rect
from game.ui.screen import Screen
from game.ui.widget import Widget

_DONE = actions.DONE._replace(keys=("enter",))


class CustomiseDialog(Dialog):
    def __init__(
        self, screen: Screen, picker: Picker, on_keypad: Callable[[Field], None], tab: Action
    ) -> None:
        super().__init__(screen)
        self._tab = tab
        self._twists = TwistChoice(lambda: picker.code, picker.set_kind)
        self._tabs: dict[Action, Callable[[Look, Rect], Iterable[Widget]]] = {
            actions.TWISTS: self._twist_page,
            actions.SHAPE: ShapePage(picker, on_keypad, self.close).lay_out,
            actions.LEVEL: partial(level_page, picker, self.close),
        }

    def heading(self) -> str:
        return tr(self._tab.label)

    def title(self, rect: Rect) -> Iterable[Widget]:
        tabs = [
            Button(tab, partial(setattr, self, "_tab", tab), selected=tab == self._tab)
            for tab in self._tabs
        ]
        return placed(rect, self.look.px(GAP), tabs)

    def body_size(self) -> tuple[float, float]:
        """The same for every tab, so that none moves from under a finger."""
        return (726, 330) if self.look.wide else (480, 470)

    def body(self, rect: Rect) -> Iterable[Widget]:
        return self._tabs[self._tab](self.look, rect)

    def _twist_page(self, look: Look, rect: Rect) -> Iterator[Widget]:
        px = look.px
        tiles, note, done = rows(rect, [REST, px(78), px(52)], px(GAP))
        yield from self._twists.tiles(tiles, 6 if look.wide else 3, px(GAP))
        yield self._twists.note(look).at(note)
        yield Button(_DONE, self.close, primary=True).at(centred(done, px(240), done.h))
