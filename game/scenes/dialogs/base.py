"""A card over the scene, with a title and a way out."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from itertools import islice

import pygame

from game.context import Context
from game.ui import actions
from game.ui.button import Button, Form
from game.ui.events import Event, Phase, Pointer
from game.ui.layout import centred, columns, rows
from game.ui.look import Look
from game.ui.panel import Panel
from game.ui.widget import Text, Widget

GAP = 6
_PADDING, _HEADER = 10, 48


class Sheet(Panel):
    closes_on_outside_tap = True
    close_action = actions.CLOSE

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self.closed = False
        self.card = pygame.Rect()

    @property
    def look(self) -> Look:
        return self.context.look

    @abstractmethod
    def heading(self) -> str: ...

    @abstractmethod
    def body_size(self) -> tuple[float, float]:
        """In points. The body gets less if the window has less."""

    @abstractmethod
    def body(self, rect: pygame.Rect) -> Iterable[Widget]: ...

    def close(self) -> None:
        self.closed = True

    def update(self) -> None:
        """Every frame, for a sheet that shows something which changes by itself."""

    def build(self) -> Iterator[Widget]:
        px = self.look.px
        width, height = self.body_size()
        size = px(width) + 2 * px(_PADDING), px(height) + 2 * px(_PADDING) + px(_HEADER) + px(GAP)
        self.card = centred(self.look.window.inflate(-px(8), -px(8)), *size)
        inner = self.card.inflate(-2 * px(_PADDING), -2 * px(_PADDING))
        header, body = rows(inner, [px(_HEADER), 1.0], px(GAP))
        _, title, close = columns(header, [px(1), 1.0, px(_HEADER)], px(GAP))
        yield Text(self.heading(), 22, bold=True, align=0).at(title)
        yield from self.body(body)
        yield Button(self.close_action, self.close, Form.ICON_ONLY).at(close)
        # Only the message: its button could land on one of ours.
        yield from islice(self.context.notices.widgets(self.look, self.look.window), 1)

    def handle(self, event: Event) -> bool:
        if self.offer(event, self.context.now):
            return True
        if isinstance(event, Pointer) and event.phase is Phase.DOWN and self.closes_on_outside_tap:
            self.closed = not self.card.collidepoint(event.position)
        return False

    def draw(self, surface: pygame.Surface) -> None:
        self.refresh()
        self.look.box(surface, self.card, self.look.theme.panel, self.look.theme.edge)
        self.draw_widgets(surface)
