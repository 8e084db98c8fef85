"""A keyboard on screen. A desktop offers none of its own to an SDL window."""

from collections.abc import Callable, Iterator
from functools import partial

from game.language.translation import later, tr
from game.scenes.dialogs.base import GAP, Dialog
from game.ui import actions
from game.ui.actions import Action
from game.ui.button import Button, Form
from game.ui.events import Event, Key, Typed
from game.ui.field import Field
from game.ui.layout import REST, Share, columns, placed, rows
from game.ui.rect import Rect
from game.ui.screen import Screen
from game.ui.widget import Widget

_ROWS = ("1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm._", "æøå")
_KEY_GAP = 4
_SHIFT = Action(later("Capitals"), "shift")
_SPACE = Action(later("Space"), "space")
_ERASE = Action(later("Erase"), "backspace", ("pad_x",))


class KeypadDialog(Dialog):
    def __init__(self, screen: Screen, field: Field, pasted: Callable[[], str]) -> None:
        super().__init__(screen)
        self._field, self._pasted = field, pasted
        self._capitals = False
        self.focus(field)

    @property
    def typing(self) -> bool:
        return True

    def focus(self, widget: Widget | None, shown: bool = True) -> None:
        """A tap on a key leaves the caret where it can be seen."""
        super().focus(widget or self._field)

    def heading(self) -> str:
        return tr(self._field.prompt)

    def body_size(self) -> tuple[float, float]:
        return 600, 7 * (50 + GAP)

    def body(self, rect: Rect) -> Iterator[Widget]:
        px, field = self.look.px, self._field
        top, *lines, bottom = rows(rect, [REST] * 7, px(GAP))
        yield field.at(top)
        keys = [[self._letter(letter) for letter in row] for row in _ROWS]
        keys[3].append(Button(_ERASE, partial(field.on_key, Key("backspace")), Form.ICON_ONLY))
        keys[4].append(Button(_SPACE, partial(field.on_text, " "), Form.ICON_ONLY))
        keys[4].append(Button(_SHIFT, self._shift, Form.ICON_ONLY, selected=self._capitals))
        widths = [[REST] * 10] * 4 + [[REST, REST, REST, Share(5), Share(2)]]
        for row, line, shares in zip(keys, lines, widths, strict=True):
            yield from placed(line, px(_KEY_GAP), row, shares)
        left, right = columns(bottom, [REST, REST], px(GAP))
        yield Button(actions.PASTE, self._paste).at(left)
        yield Button(actions.DONE._replace(keys=("pad_start",)), self._done, primary=True).at(right)

    def handle(self, event: Event) -> bool:
        if self.focused is self._field and isinstance(event, Key) and event.name == "enter":
            self._done()
            return True
        return super().handle(event) or self._type_anyway(event)

    def _type_anyway(self, event: Event) -> bool:
        """A real keyboard still types when the focus is on one of these keys."""
        if isinstance(event, Typed):
            self._field.on_text(event.text)
        elif isinstance(event, Key) and event.name == "backspace":
            self._field.on_key(event)
        self.stale = True
        return False

    def _letter(self, letter: str) -> Button:
        shown = letter.upper() if self._capitals else letter
        return Button(Action(letter), partial(self._type, shown), label=shown)

    def _type(self, letter: str) -> None:
        self._field.on_text(letter)
        self._capitals = False

    def _shift(self) -> None:
        self._capitals = not self._capitals

    def _paste(self) -> None:
        self._field.on_text(self._pasted())

    def _done(self) -> None:
        self.close()
        self._field.on_enter()
