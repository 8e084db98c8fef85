"""The print scene: one maze, a set or the Journey, previewed, saved or printed."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import TypeVar

from game.host import Host
from game.language.translation import tr
from game.paper.book import Book
from game.records.attempt import given_away
from game.rounds.site import for_paper
from game.scenes import everywhere, sharing
from game.scenes.base import Scene
from game.scenes.dialogs.progress import ProgressDialog
from game.scenes.print.form import OrderForm
from game.scenes.print.options import PAGE_OPTIONS, OptionsDialog
from game.scenes.print.order import Order, Source
from game.scenes.print.preview import Preview
from game.scenes.requests import Print
from game.scenes.spacing import CONTROL, GAP, beside_a_preview
from game.ui import actions
from game.ui.actions import Action
from game.ui.button import Button, Form
from game.ui.events import Covered, Event
from game.ui.layout import REST, batched, centred, columns, rows, stacked, stacked_height
from game.ui.rect import Rect
from game.ui.screen import Screen
from game.ui.widget import Text, Widget
from mazecore import Code
from mazecore.work import Work, part_of

Result = TypeVar("Result")

_OPTIONS = Action(PAGE_OPTIONS, "settings", ("f2",))
_TALL_ENOUGH, _MOST_FOR_NOTES = 760, 0.45


class PrintScene(Scene):
    def __init__(self, screen: Screen, host: Host, request: Print) -> None:
        super().__init__(screen, host)
        self.form = OrderForm(self, request.code)
        self.page, self._pages, self._status = 0, 1, ""
        self.preview = Preview(screen, host)
        self._source = self.order.source
        self._saved_answers: set[Code] = set()
        self._back = request.back

    @property
    def order(self) -> Order:
        return replace(self.form.order, site=for_paper(self.host.site()))

    @property
    def code(self) -> Code | None:
        return self.order.code if self.order.source is Source.THIS_MAZE else None

    def revealed(self) -> set[Code]:
        previewed = self.preview.proof.revealed if self.preview.proof else []
        return self._saved_answers.union(previewed)

    @property
    def _folded(self) -> bool:
        """Whether even the usual choices go under Page options, to leave room for the preview."""
        return self.look.compact or (not self.look.wide and self.look.room[1] < _TALL_ENOUGH)

    def lay_out(self) -> Iterator[Widget]:
        px, gap, lines = self.look.px, self.look.px(GAP), self._controls()
        height = stacked_height([px(56 if self.look.room[1] >= 700 else 52)] * len(lines), gap)
        header, paper, panel = beside_a_preview(self.look, height, gap)
        self._pages = self.order.pages
        self.page = min(self.page, self._pages - 1) if self._source is self.order.source else 0
        self._source = self.order.source
        yield from stacked(panel, gap, lines)
        yield from self._around_the_preview(paper)
        yield from self._header(header)
        self.hidden_buttons.append(Button(actions.PASTE, self._paste))

    def _controls(self) -> list[list[Widget]]:
        form = self.form
        usual = [] if self._folded else batched(form.usual_choices(), 2)
        lines: list[list[Widget]] = [
            form.sources(),
            form.set_choices(),
            [*form.twists(), Button(_OPTIONS, self._open_options)],
            *map(list, usual),
            [
                Button(actions.SAVE_PDF, partial(self._save, ".pdf"), Form.ABOVE, primary=True),
                Button(actions.SAVE_PNG, partial(self._save, ".png"), Form.ABOVE),
                Button(actions.SAVE_SVG, partial(self._save, ".svg"), Form.ABOVE),
                Button(actions.PRINT, self._print, Form.ABOVE, primary=True),
            ],
        ]
        return [line for line in lines if line]

    def _around_the_preview(self, room: Rect) -> Iterator[Widget]:
        look, px, gap = self.look, self.look.px, self.look.px(GAP)
        warning, points = self.preview.warning, 13 if look.compact else 15
        if notes := " ".join(filter(None, [warning, *self.form.remarks()])):
            height = min(look.height_of(notes, points, room.w), round(room.h * _MOST_FOR_NOTES))
            room, place = rows(room, [REST, height], gap)
            yield Text(notes, points, look.theme.warning if warning else None).at(place)
        if self._pages == 1:
            self.viewport = room
        else:
            if room.w >= room.h or room.w >= px(330):
                before, self.viewport, after = columns(room, [px(CONTROL), REST, px(CONTROL)], gap)
            else:
                self.viewport, below = rows(room, [REST, px(CONTROL)], gap)
                before, after = columns(below, [REST, REST], gap)
            for action, by, place in (
                (actions.PREVIOUS_PAGE, -1, before),
                (actions.NEXT_PAGE, 1, after),
            ):
                turn = partial(setattr, self, "page", (self.page + by) % self._pages)
                yield Button(action, turn, Form.ICON_ONLY).at(centred(place, place.w, px(72)))
        self.preview.show(self.order, self.page, self.viewport.size)

    def _header(self, rect: Rect) -> Iterator[Widget]:
        px = self.look.px
        side = px(CONTROL)
        back, _, words, fullscreen, help_ = columns(rect, [side, 0, REST, side, side], px(GAP))
        title, status = rows(words, [px(29), REST], 0)
        self._status = self._status_now()
        yield Button(actions.BACK, partial(self.go, self._back), Form.ICON_ONLY).at(back)
        yield Text(tr(actions.PRINT.label), 23, bold=True, align=0).at(title)
        yield Text(self._status, 14, self.look.theme.quiet, align=0).at(status)
        yield everywhere.fullscreen_button(self).at(fullscreen)
        yield everywhere.help_button(self).at(help_)

    def _paste(self) -> None:
        self.focus(self.form.title)
        self.form.title.on_text(self.host.pasted().strip())

    def _open_options(self) -> None:
        def controls() -> list[Widget]:
            return [*(self.form.usual_choices() if self._folded else []), *self.form.rare_choices()]

        self.open(OptionsDialog(self.screen, controls))

    def _save(self, suffix: str) -> None:
        announce = partial(sharing.announce_saved, self)
        self._produce(lambda book: self.host.save(book, suffix), announce)

    def _print(self) -> None:
        self._produce(self.host.print, self.screen.tell)

    def _produce(
        self, write: Callable[[Book], Work[Result]], then: Callable[[Result], object]
    ) -> None:
        order, choosing = self.order, self.preview.codes_for(self.order)

        def work() -> Work[Result]:
            book = order.book((yield from choosing))
            return (yield from part_of(write(book), order.mazes, counts=True))

        solved = bool(order.solutions_per_page)
        self._saved_answers |= {code for code in order.known_codes() if given_away(code, solved)}
        job = self.host.start(work())
        self.screen.waiting.add(job, then)
        self.open(ProgressDialog(self.screen, job, order.mazes + order.pages))

    def _status_now(self) -> str:
        if found := self.preview.mazes_found:
            return tr("Working… {percent} %", percent=min(100 * found // self.order.mazes, 99))
        return tr("Page {number} of {count}", number=self.page + 1, count=self._pages)

    def update(self, milliseconds: float) -> bool:
        self.stale |= self._status != self._status_now()
        return False

    def handle(self, event: Event) -> bool:
        if isinstance(event, Covered) and not self.dialogs:
            self.preview.cancel()
        return super().handle(event)

    def draw_beneath(self) -> None:
        if proof := self.preview.proof:
            painter = self.look.painter
            place = Rect.around(self.viewport.centre, *proof.picture.size)
            with painter.clipped(self.viewport):
                painter.bitmap(proof.picture, place)
            painter.box(place.within(self.viewport), 0, None, self.look.theme.edge, self.look.px(1))
