"""A card over the scene, with a title and a way out."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from itertools import islice

from game.ui import actions
from game.ui.button import Button, Form
from game.ui.events import Event, Phase, Pointer
from game.ui.layout import REST, centred, columns, rows
from game.ui.panel import Panel
from game.ui.rect import Rect
from game.ui.screen import Screen
from game.ui.widget import Text, Widget

GAP = 6
_MARGIN, _PADDING, _HEADER = 3, 9, 48


class Dialog(Panel):
    closes_on_outside_tap = True
    close_action = actions.CLOSE

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self.closed = False
        self.card = Rect()

    @abstractmethod
    def heading(self) -> str: ...

    @abstractmethod
    def body_size(self) -> tuple[float, float]:
        """In points. The body gets less if the window has less."""

    @abstractmethod
    def body(self, rect: Rect) -> Iterable[Widget]: ...

    @property
    def room(self) -> tuple[float, float]:
        """The most that the body can get, in points: at least 336 × 562, or 616 × 282."""
        width, height = (side - 2 * (_MARGIN + _PADDING) for side in self.look.room)
        return width, height - _HEADER - GAP

    def close(self) -> None:
        self.closed = True

    def build(self) -> Iterator[Widget]:
        px = self.look.px
        width, height = self.body_size()
        size = px(width) + 2 * px(_PADDING), px(height) + 2 * px(_PADDING) + px(_HEADER) + px(GAP)
        self.card = centred(self.look.window.grown(-2 * px(_MARGIN), -2 * px(_MARGIN)), *size)
        inner = self.card.grown(-2 * px(_PADDING), -2 * px(_PADDING))
        header, body = rows(inner, [px(_HEADER), REST], px(GAP))
        _, title, close = columns(header, [px(1), REST, px(_HEADER)], px(GAP))
        yield Text(self.heading(), 22, bold=True, align=0).at(title)
        yield from self.body(body)
        yield Button(self.close_action, self.close, Form.ICON_ONLY).at(close)
        # Only the message: its button could land on one of ours.
        yield from islice(self.screen.notices.widgets(self.look, self.look.window), 1)

    def handle(self, event: Event) -> bool:
        if super().handle(event):
            return True
        if isinstance(event, Pointer) and event.phase is Phase.DOWN and self.closes_on_outside_tap:
            self.closed = not self.card.holds(event.position)
        return False

    def draw(self) -> None:
        self.refresh()
        self.look.box(self.card, self.look.theme.panel, self.look.theme.edge)
        super().draw()
