"""The print scene: one maze or a whole set, previewed, saved or printed."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from game.host import Host
from game.language import names
from game.language.translation import later, tr
from game.paper import design
from game.paper.layout import Book
from game.scenes import everywhere, sharing
from game.scenes.base import Scene
from game.scenes.dialogs.progress import ProgressDialog
from game.scenes.print.options import PAGE_OPTIONS, OptionsDialog
from game.scenes.print.order import Order
from game.scenes.print.preview import Preview
from game.scenes.requests import Print
from game.scenes.spacing import CONTROL, GAP, area_of, beside_a_preview
from game.ui import actions
from game.ui.actions import Action
from game.ui.button import Button, Form
from game.ui.events import Covered, Event
from game.ui.field import Field
from game.ui.layout import REST, centred, columns, placed, rows, stacked_height
from game.ui.rect import Rect
from game.ui.screen import Screen
from game.ui.stepper import Choice, NumberStepper
from game.ui.widget import Text, Widget
from mazecore import Code
from mazecore.work import Work, counted_from

Result = TypeVar("Result")

_LEVEL_RANGES = ("starter..medium", "easy..hard", "medium..expert")
_PAPER_NAMES = {"letter": "Letter", "8x10in": "8×10 in", "6x9in": "6×9 in"}
_SOLUTIONS_IN_A_SET = 6
_THIS_MAZE = Action(later("This maze"), keys=("ctrl+1",))
_NEW_SET = Action(later("Set of new mazes"), keys=("ctrl+2",))


class PrintScene(Scene):
    def __init__(self, screen: Screen, host: Host, request: Print) -> None:
        super().__init__(screen, host)
        settings = host.settings
        paper = design.remembered_paper(settings.paper, host.country())
        level = settings.level if settings.level in names.LEVELS else ""
        self.order = Order(request.code, paper, int(settings.solution_page), level=level)
        self.page, self._pages, self._status = 0, 1, ""
        self.preview = Preview(screen, host)
        self._answer_saved = False
        self._back = request.back
        self._count = NumberStepper(
            later("Mazes"), lambda: self.order.count, self._set_count, digits=4
        )
        self._title = Field(
            later("Title"),
            longest=design.LONGEST_TITLE,
            on_change=lambda: self._change(title=self._title.text),
            on_enter=partial(self.focus, None),
            on_keypad=partial(everywhere.open_keypad, self),
        )

    @property
    def code(self) -> Code | None:
        return None if self.order.fresh else self.order.code

    def revealed(self) -> list[Code]:
        previewed = self.preview.proof.solved if self.preview.proof else []
        return previewed + [self.order.code] * self._answer_saved

    def lay_out(self) -> Iterator[Widget]:
        look, px, gap = self.look, self.look.px, self.look.px(GAP)
        lines = self._controls()
        heights = [px(56 if area_of(self.look).h >= px(680) else 50)] * len(lines)
        height = stacked_height(heights, gap)
        header, paper, panel = beside_a_preview(look, height, gap)
        for line, place in zip(lines, rows(panel, heights, gap), strict=True):
            yield from placed(place, gap, line)

        warning = self.preview.warning
        upper, *notes = rows(paper, [REST, *[px(52)] * bool(warning)], gap)
        before, self.viewport, after = columns(upper, [px(CONTROL), REST, px(CONTROL)], gap)
        yield from (Text(warning, 14, look.theme.warning).at(place) for place in notes)
        self._pages = pages = self.order.pages
        self.page = min(self.page, pages - 1)
        self.preview.show(self.order, self.page, self.viewport.size)
        if pages > 1:
            for action, by, place in (
                (actions.PREVIOUS_PAGE, -1, before),
                (actions.NEXT_PAGE, 1, after),
            ):
                turn = partial(setattr, self, "page", (self.page + by) % pages)
                yield Button(action, turn, Form.ICON_ONLY).at(centred(place, place.w, px(72)))

        self._status = self._status_now()
        heading = [
            Button(actions.BACK, partial(self.go, self._back), Form.ICON_ONLY),
            Text(tr(actions.PRINT.label), 24, bold=True, align=0),
            Text(
                self._status,
                15,
                look.theme.quiet,
                align=1,
            ),
            everywhere.fullscreen_button(self),
            everywhere.help_button(self),
        ]
        yield from placed(
            header, 2 * gap, heading, [px(CONTROL), REST, REST, px(CONTROL), px(CONTROL)]
        )
        self.hidden_buttons.append(Button(actions.PASTE, self._paste))

    def _controls(self) -> list[list[Widget]]:
        order, change = self.order, self._change
        papers = {name: _PAPER_NAMES.get(name, name.upper()) for name in design.PAPER_CHOICES}
        per_page = {count: str(count) for count in design.PER_PAGE}
        solutions = {0: tr("None")} | {n: tr("{count} a page", count=n) for n in design.PER_PAGE}
        levels = {"": names.size_of(order.code)} | {
            text: "–".join(tr(names.LEVELS[name]) for name in text.split(".."))
            for text in (*names.LEVELS, *_LEVEL_RANGES)
        }
        set_choices: list[Widget] = [
            self._count,
            Choice(actions.LEVEL.label, levels, order.level, lambda level: change(level=level)),
        ]
        return [
            [
                Button(_THIS_MAZE, partial(self._choose_source, False), selected=not order.fresh),
                Button(_NEW_SET, partial(self._choose_source, True), selected=order.fresh),
            ],
            *[set_choices] * order.fresh,
            [
                Choice(later("Paper"), papers, order.paper, self._set_paper),
                Choice(
                    later("Mazes per page"), per_page, order.per_page, lambda n: change(per_page=n)
                ),
            ],
            [
                Choice(
                    later("Solution pages"),
                    solutions,
                    order.solutions_per_page,
                    self._set_solutions,
                ),
                Button(Action(PAGE_OPTIONS, "settings", ("f2",)), self._open_options),
            ],
            [self._title],
            [
                Button(actions.SAVE_PDF, partial(self._save, ".pdf"), Form.ABOVE, primary=True),
                Button(actions.SAVE_PNG, partial(self._save, ".png"), Form.ABOVE),
                Button(actions.SAVE_SVG, partial(self._save, ".svg"), Form.ABOVE),
                Button(actions.PRINT, self._print, Form.ABOVE, primary=True),
            ],
        ]

    def _change(self, **choices: Any) -> None:
        self.order = replace(self.order, **choices)

    def _choose_source(self, fresh: bool) -> None:
        """A set is most likely for a class: it gets name lines, and answers for the teacher."""
        if fresh != self.order.fresh:
            solutions = _SOLUTIONS_IN_A_SET if fresh else int(self.host.settings.solution_page)
            self._change(fresh=fresh, solutions_per_page=solutions, name_line=fresh, per_page=1)
            self.page = 0

    def _set_count(self, count: int) -> None:
        self._change(count=min(max(count, 1), design.MOST_MAZES))

    def _set_paper(self, paper: str) -> None:
        self.host.settings.paper = paper
        self._change(paper=paper)

    def _set_solutions(self, per_page: int) -> None:
        if not self.order.fresh:
            self.host.settings.solution_page = bool(per_page)
        self._change(solutions_per_page=per_page)

    def _paste(self) -> None:
        self.focus(self._title)
        self._title.on_text(self.host.pasted().strip())

    def _open_options(self) -> None:
        self.open(OptionsDialog(self.screen, lambda: self.order, self._change))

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
            return (yield from counted_from(order.mazes, write(book)))

        self._answer_saved |= bool(order.solutions_per_page) and not order.fresh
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
            painter, place = (
                self.look.painter,
                Rect.around(self.viewport.centre, *proof.picture.size),
            )
            with painter.clipped(self.viewport):
                painter.bitmap(proof.picture, place)
            painter.box(place.within(self.viewport), 0, None, self.look.theme.edge, self.look.px(1))
