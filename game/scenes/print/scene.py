"""The print scene: one maze or a whole set, previewed, saved or printed."""

import tempfile
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import pygame

from game.context import Context
from game.desktop import files, system
from game.desktop.handover import print_file
from game.desktop.jobs import Job
from game.language import names
from game.language.translation import later, tr
from game.paper import design
from game.paper.layout import Book
from game.scenes import sharing
from game.scenes.base import CONTROL, GAP, Scene
from game.scenes.dialogs.progress import ProgressSheet
from game.scenes.print.options import PAGE_OPTIONS, OptionsSheet
from game.scenes.print.order import Order
from game.scenes.print.preview import Preview
from game.scenes.requests import Studio
from game.ui import actions
from game.ui.actions import Action
from game.ui.button import Button, Form
from game.ui.field import Field
from game.ui.layout import centred, columns, placed, rows, stacked_height
from game.ui.stepper import Choice, NumberStepper
from game.ui.widget import Text, Widget
from mazecore import Code
from mazecore.work import finish

Result = TypeVar("Result")

_LEVEL_RANGES = ("starter..medium", "easy..hard", "medium..expert")
_PAPER_NAMES = {"letter": "Letter", "8x10in": "8×10 in", "6x9in": "6×9 in"}
_SOLUTIONS_IN_A_SET = 6
_THIS_MAZE = Action(later("This maze"), keys=("ctrl+1",))
_NEW_SET = Action(later("Set of new mazes"), keys=("ctrl+2",))


class StudioScene(Scene):
    def __init__(self, context: Context, request: Studio) -> None:
        super().__init__(context)
        settings = context.settings
        paper = design.remembered_paper(settings.paper, system.country())
        level = settings.level if settings.level in names.LEVELS else ""
        self.order = Order(request.code, paper, int(settings.solution_page), level=level)
        self.page, self._pages, self._status = 0, 1, ""
        self.preview = Preview(context)
        self._back = request.back
        self._count = NumberStepper(
            later("Mazes"), lambda: self.order.count, self._set_count, digits=4
        )
        self._title = Field(
            later("Title"),
            longest=design.LONGEST_TITLE,
            on_change=lambda: self._change(title=self._title.text),
            on_enter=partial(self.focus, None),
            on_keypad=self.open_keypad,
        )

    @property
    def code(self) -> Code | None:
        return None if self.order.fresh else self.order.code

    def lay_out(self) -> Iterator[Widget]:
        look, px, gap = self.look, self.look.px, self.look.px(GAP)
        lines = self._controls()
        heights = [px(56 if self.area.h >= px(680) else 50)] * len(lines)
        height = stacked_height(heights, gap)
        header, paper, panel = self.beside_a_preview(height, gap)
        for line, place in zip(lines, rows(panel, heights, gap), strict=True):
            yield from placed(place, gap, line)

        warning = self.preview.warning
        upper, *notes = rows(paper, [1.0, *[px(52)] * bool(warning)], gap)
        before, self.stage, after = columns(upper, [px(CONTROL), 1.0, px(CONTROL)], gap)
        yield from (Text(warning, 14, look.theme.warning).at(place) for place in notes)
        self._pages = pages = self.order.pages
        self.page = min(self.page, pages - 1)
        self.preview.show(self.order, self.page, self.stage.size)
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
            self.fullscreen_button(),
            self.help_button(),
        ]
        yield from placed(
            header, 2 * gap, heading, [px(CONTROL), 1.0, 1.0, px(CONTROL), px(CONTROL)]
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
            solutions = _SOLUTIONS_IN_A_SET if fresh else int(self.context.settings.solution_page)
            self._change(fresh=fresh, solutions_per_page=solutions, name_line=fresh, per_page=1)
            self.page = 0

    def _set_count(self, count: int) -> None:
        self._change(count=min(max(count, 1), design.MOST_MAZES))

    def _set_paper(self, paper: str) -> None:
        self.context.settings.paper = paper
        self._change(paper=paper)

    def _set_solutions(self, per_page: int) -> None:
        if not self.order.fresh:
            self.context.settings.solution_page = bool(per_page)
        self._change(solutions_per_page=per_page)

    def _paste(self) -> None:
        self.focus(self._title)
        self._title.on_text(self.context.window.pasted().strip())

    def _open_options(self) -> None:
        self.open(OptionsSheet(self.context, lambda: self.order, self._change))

    def _save(self, suffix: str) -> None:
        self._produce(
            lambda book, on_page: finish(files.save_to_downloads(book, suffix), on_page),
            partial(sharing.announce_saved, self.context),
        )

    def _print(self) -> None:
        def work(book: Book, on_page: Callable[[int], None]) -> str:
            # It stays in the temporary folder, because a viewer may read it much later.
            path = Path(tempfile.gettempdir(), files.usual_name(book, ".pdf"))
            return print_file(finish(files.save(book, path, replace=False), on_page)[0])

        self._produce(work, self.context.tell)

    def _produce(
        self,
        write: Callable[[Book, Callable[[int], None]], Result],
        then: Callable[[Result], object],
    ) -> None:
        order, find_codes = self.order, self.preview.codes_for(self.order)

        def work(job: Job) -> Result:
            book = order.book(find_codes(job.report))
            return write(book, lambda pages: job.report(order.mazes + pages))

        if order.solutions_per_page and not order.fresh:
            self.context.keeper.solutions_seen([order.code])
        job = self.context.jobs.start(work, then)
        self.open(ProgressSheet(self.context, job, order.mazes + order.pages))

    def _status_now(self) -> str:
        if found := self.preview.mazes_found:
            return tr("Working… {percent} %", percent=min(100 * found // self.order.mazes, 99))
        return tr("Page {number} of {count}", number=self.page + 1, count=self._pages)

    def update(self, milliseconds: float) -> bool:
        self.stale |= self._status != self._status_now()
        return False

    def leave(self) -> None:
        self.preview.cancel()
        super().leave()

    def draw_stage(self, surface: pygame.Surface) -> None:
        if picture := self.preview.picture:
            surface.set_clip(self.stage)
            place = surface.blit(picture, picture.get_rect(center=self.stage.center))
            surface.set_clip(None)
            pygame.draw.rect(surface, self.look.theme.edge, place, self.look.px(1))
