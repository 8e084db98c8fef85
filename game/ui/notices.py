"""Short messages that come and go without getting in the way."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from game.ui.actions import Action
from game.ui.button import Button
from game.ui.layout import REST, columns
from game.ui.look import Look
from game.ui.rect import Rect
from game.ui.widget import State, Widget

OFFER_KEY = "ctrl+o"

_LEAST_MS, _MS_PER_CHARACTER, _MS_TO_DECIDE = 2500, 60, 6000
_POINTS = 15


@dataclass
class Notice:
    text: str
    offer: tuple[str, Callable[[], object]] | None = None
    """The label of a button, and what it does."""
    important: bool = False
    """An important notice stays its time. Others give way to the next."""
    shown_at: float | None = None

    @property
    def duration(self) -> float:
        return _LEAST_MS + _MS_PER_CHARACTER * len(self.text) + _MS_TO_DECIDE * bool(self.offer)


class Notices:
    def __init__(self) -> None:
        self._queue: list[Notice] = []
        self._drawn: Notice | None = None

    @property
    def current(self) -> Notice | None:
        return self._queue[0] if self._queue else None

    def add(self, notice: Notice) -> None:
        self._queue = [each for each in self._queue if each.important and each.text != notice.text]
        # The answer to what the player has just done cannot wait its turn.
        if not notice.important and self._queue:
            self._queue[0].shown_at = None
        self._queue.insert(len(self._queue) if notice.important else 0, notice)

    def dismiss_passing(self) -> None:
        self._queue = [each for each in self._queue if each.important]

    def make_way(self, now: float) -> None:
        """The player is busy in the maze. Whatever needs no answer, or has had its chance, goes."""

        def stays(notice: Notice) -> bool:
            seen = notice.shown_at is not None and now - notice.shown_at > _LEAST_MS
            return not seen if notice.offer else notice.important

        self._queue = list(filter(stays, self._queue))

    def update(self, now: float) -> bool:
        """Returns whether another notice, or none, is now on show."""
        if notice := self.current:
            if notice.shown_at is None:
                notice.shown_at = now
            elif now - notice.shown_at > notice.duration:
                self._queue.pop(0)
        changed, self._drawn = self.current is not self._drawn, self.current
        return changed

    def widgets(self, look: Look, area: Rect) -> Iterator[Widget]:
        """At the bottom of the area. Only the button takes a tap: a swipe goes through the rest."""
        if not (notice := self.current):
            return
        pad, button = look.px(8), look.px(104) if notice.offer else 0
        room = min(area.w - 2 * pad, look.px(720)) - button - 4 * pad
        lines = look.lines(notice.text, _POINTS, room)
        width = max(look.measure(line, _POINTS) for line in lines) + button + 4 * pad + 2
        height = max(len(lines) * look.px(_POINTS * 1.22), look.px(48) if button else 0) + 2 * pad
        height = min(height, area.h)
        # Beside a maze there is usually room.
        left = area.x + pad if area.w > 1.4 * area.h else area.centre_x - width // 2
        rect = Rect(left, area.bottom - min(pad, area.h - height) - height, width, height)
        yield _Banner(notice.text, button).at(rect)
        if notice.offer:
            label, do = notice.offer

            def accept() -> None:
                self._queue = [each for each in self._queue if each is not notice]
                do()

            place = columns(rect.grown(-2 * pad, -2 * pad), [REST, button], 0)[1]
            yield Button(Action(label, keys=(OFFER_KEY,)), accept, selected=True).at(place)


class _Banner(Widget):
    interactive = focusable = False

    def __init__(self, text: str, button_width: int) -> None:
        super().__init__()
        self.text, self._button_width = text, button_width

    def paint(self, look: Look, state: State) -> None:
        look.box(self.rect, look.theme.panel, look.theme.accent)
        inner = self.rect.grown(-4 * look.px(8), -look.px(8))
        look.paragraph(self.text, inner._replace(w=inner.w - self._button_width), _POINTS, align=0)
