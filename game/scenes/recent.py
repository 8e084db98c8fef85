"""The mazes played lately, with their best times."""

from collections.abc import Iterator
from functools import partial

from game.host import Host
from game.language import names
from game.language.translation import clock_time, tr
from game.records.attempt import Attempt
from game.records.results import Played, Results
from game.scenes import everywhere, starting
from game.scenes.base import Scene
from game.scenes.requests import Recent
from game.scenes.spacing import CONTROL, GAP, area_of
from game.ui import actions
from game.ui.actions import Action
from game.ui.button import Button, Form
from game.ui.layout import REST, centred, placed, rows, table
from game.ui.screen import Screen
from game.ui.widget import Text, Widget
from mazecore import Code

_ROW = 60


class RecentScene(Scene):
    def __init__(self, screen: Screen, host: Host, request: Recent) -> None:
        super().__init__(screen, host)
        self._back = request.back
        self.played: list[Played] | None = None
        self._first = 0
        self._asked_for: tuple[int, int] | None = None

    def lay_out(self) -> Iterator[Widget]:
        look, px, gap = self.look, self.look.px, self.look.px(GAP)
        area = area_of(self.look)
        header, self.viewport = rows(centred(area, px(1000), area.h), [px(CONTROL), REST], 2 * gap)
        across, down = 1 + look.wide, (self.viewport.h + gap) // (px(_ROW) + gap)
        per_page = across * down
        self._fetch(per_page)

        played = self.played or []
        for entry, place in zip(played, table(self.viewport, across, down, gap), strict=False):
            yield self._button(entry).at(place)
        if self.played == []:
            yield Text(tr("The mazes that you play will be listed here."), 18, look.theme.quiet).at(
                self.viewport
            )

        turns = [(actions.PREVIOUS_PAGE, -per_page)] * bool(self._first)
        turns += [(actions.NEXT_PAGE, per_page)] * (len(played) > per_page)
        paging = [Button(action, partial(self._turn, by), Form.ICON_ONLY) for action, by in turns]
        back = Button(actions.BACK, partial(self.go, self._back), Form.ICON_ONLY)
        title = Text(tr("Recent mazes and best times"), 22, bold=True, align=0)
        widgets = [back, title, *paging, everywhere.fullscreen_button(self)]
        yield from placed(
            header, 2 * gap, widgets, [REST if each is title else px(CONTROL) for each in widgets]
        )

    def _button(self, entry: Played) -> Button:
        details = [names.size_of(entry.code)]
        if entry.milliseconds is not None:
            details.append(tr("Best {time}", time=clock_time(entry.milliseconds, 2)))
            details.append(tr("{moves} moves", moves=entry.moves))
        if entry.unfinished:
            details.append(tr(actions.CONTINUE.label))
        code = str(entry.code)
        return Button(
            Action(code), partial(self._open, entry.code), label=code, detail=" · ".join(details)
        )

    def _fetch(self, per_page: int) -> None:
        """One more than fits, to learn whether there is a next page."""
        if self._asked_for != (self._first, per_page):
            self._asked_for = (self._first, per_page)
            page = Results(self.host.records).recent(self._first, per_page + 1)
            self.screen.waiting.add(page, partial(setattr, self, "played"))

    def _turn(self, by: int) -> None:
        self._first = max(self._first + by, 0)
        self.played = None

    def _open(self, code: Code) -> None:
        def opened(attempt: Attempt | None) -> None:
            starting.resume(self, attempt) if attempt else starting.play(self, code)

        self.screen.waiting.add(Results(self.host.records).unfinished(code), opened)
