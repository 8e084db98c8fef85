"""The controls that fill in an order."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.language import names
from game.language.translation import later, tr
from game.paper import design
from game.scenes import everywhere
from game.scenes.base import Scene
from game.scenes.dialogs.twists import TWISTS, TwistsButton, TwistsDialog
from game.scenes.print.order import Order, Source
from game.ui import actions
from game.ui.actions import Action
from game.ui.button import Button, tick_box
from game.ui.field import Field
from game.ui.stepper import Choice, NumberStepper
from game.ui.widget import Widget
from mazecore import Code

_LEVEL_RANGES = ("starter..medium", "easy..hard", "medium..expert")
_PAPER_NAMES = {"letter": "Letter", "8x10in": "8×10 in", "6x9in": "6×9 in"}
_SOLUTIONS_IN_A_BOOK = 6
_SOURCES = {
    Source.THIS_MAZE: Action(later("This maze"), keys=("ctrl+1",)),
    Source.NEW_SET: Action(later("Set of new mazes"), keys=("ctrl+2",)),
    Source.JOURNEY: Action(later("Journey"), keys=("ctrl+3",)),
}


class OrderForm:
    def __init__(self, scene: Scene, code: Code) -> None:
        self._scene, self._settings, self._given = scene, scene.host.settings, code
        settings = self._settings
        paper = design.remembered_paper(settings.paper, scene.host.country())
        level = settings.level if settings.level in names.LEVELS else ""
        self.order = Order(code, paper, int(settings.solution_page), level=level)
        self._count = NumberStepper(
            later("Mazes"), lambda: self.order.count, self._set_count, digits=4
        )
        self.title = Field(
            later("Title"),
            longest=design.LONGEST_TITLE,
            on_change=lambda: self._change(title=self.title.text),
            on_enter=self._leave_title,
            on_keypad=partial(everywhere.open_keypad, scene),
        )

    def sources(self) -> list[Widget]:
        return [
            Button(action, partial(self._set_source, source), selected=source is self.order.source)
            for source, action in _SOURCES.items()
        ]

    def set_choices(self) -> list[Widget]:
        if self.order.source is not Source.NEW_SET:
            return []
        levels = {"": names.size_of(self.order.code)} | {
            text: "–".join(tr(names.LEVELS[name]) for name in text.split(".."))
            for text in (*names.LEVELS, *_LEVEL_RANGES)
        }
        return [
            self._count,
            Choice(actions.LEVEL.label, levels, self.order.level, self._put("level")),
        ]

    def twists(self) -> list[Widget]:
        if self.order.source is Source.JOURNEY:
            return []
        action = Action(TWISTS, keys=("f3",))
        return [TwistsButton(action, self._open_twists, self.order.code.twists)]

    def usual_choices(self) -> list[Widget]:
        order = self.order
        papers = {name: _PAPER_NAMES.get(name, name.upper()) for name in design.PAPER_CHOICES}
        per_page = {count: str(count) for count in design.PER_PAGE}
        answers = {0: tr("None")} | {n: tr("{count} a page", count=n) for n in design.PER_PAGE}
        return [
            Choice(later("Paper"), papers, order.paper, self._set_paper),
            Choice(later("Mazes per page"), per_page, order.per_page, self._put("per_page")),
            Choice(later("Solution pages"), answers, order.solutions_per_page, self._set_solutions),
            self.title,
        ]

    def rare_choices(self) -> list[Widget]:
        order = self.order
        walls = {None: tr("Automatic")} | {wall: f"{wall:g} mm" for wall in (0.25, 0.5, 1, 1.5, 2)}
        margins = {float(margin): f"{margin} mm" for margin in (6, 9, 12, 16, 20, 25)}
        return [
            Choice(later("Wall thickness"), walls, order.wall, self._put("wall")),
            Choice(later("Margins"), margins, order.margin, self._put("margin")),
            self._switch(later("Name and date line"), "name_line"),
            self._switch(later("Gutter for binding"), "gutter"),
        ]

    def remarks(self) -> list[str]:
        """What the twists mean for the order."""
        order, found = self.order, []
        if order.source is not Source.JOURNEY and "dark" in order.code.twists:
            found.append(tr("Paper shows all of a dark maze."))
        if order.source is Source.THIS_MAZE and order.code != self._given:
            found.append(tr("Other twists make another maze: {code}", code=order.code))
        return found

    def _change(self, **choices: Any) -> None:
        self.order = replace(self.order, **choices)

    def _put(self, name: str) -> Callable[[Any], None]:
        return lambda value: self._change(**{name: value})

    def _switch(self, label: str, name: str) -> Button:
        value = getattr(self.order, name)
        return Button(tick_box(label, value), partial(self._put(name), not value))

    def _set_source(self, source: Source) -> None:
        """A set is most likely for a class: it gets name lines, and answers for the teacher."""
        if source is not self.order.source:
            single = source is Source.THIS_MAZE
            solutions = int(self._settings.solution_page) if single else _SOLUTIONS_IN_A_BOOK
            named = source is Source.NEW_SET
            self._change(source=source, solutions_per_page=solutions, name_line=named, per_page=1)

    def _set_count(self, count: int) -> None:
        self._change(count=min(max(count, 1), design.MOST_MAZES))

    def _set_paper(self, paper: str) -> None:
        self._settings.paper = paper
        self._change(paper=paper)

    def _set_solutions(self, per_page: int) -> None:
        if self.order.source is Source.THIS_MAZE:
            self._settings.solution_page = bool(per_page)
        self._change(solutions_per_page=per_page)

    def _open_twists(self) -> None:
        def choose(code: Code) -> None:
            # From the maze that was given, so that its own twists lead back to it.
            self._change(code=self._given.twisted(code.twists))

        self._scene.open(TwistsDialog(self._scene.screen, lambda: self.order.code, choose))

    def _leave_title(self) -> None:
        for panel in (self._scene, *self._scene.dialogs):
            panel.focus(None)
