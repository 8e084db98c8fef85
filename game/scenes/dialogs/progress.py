"""Shows how far a long job has come, and lets it be cancelled."""

from collections.abc import Iterator

import pygame

from game.context import Context
from game.desktop.jobs import Job
from game.language.translation import tr
from game.scenes.dialogs.base import GAP, Sheet
from game.ui import actions
from game.ui.button import Button
from game.ui.layout import rows
from game.ui.look import Look
from game.ui.widget import State, Widget


class ProgressSheet(Sheet):
    closes_on_outside_tap = False

    def __init__(self, context: Context, job: Job, total: int) -> None:
        super().__init__(context)
        self._job, self._total, self._done = job, total, 0

    def heading(self) -> str:
        return tr("Working… {percent} %", percent=100 * self._done // self._total)

    def body_size(self) -> tuple[float, float]:
        return 380, 84

    def body(self, rect: pygame.Rect) -> Iterator[Widget]:
        bar, _, button = rows(rect, [self.look.px(16), 1.0, self.look.px(52)], self.look.px(GAP))
        yield _Bar(self._done / self._total).at(bar)
        yield Button(actions.CANCEL._replace(keys=("enter",)), self.close).at(button)

    def update(self) -> None:
        self.closed |= self._job.over
        self.stale |= self._done != self._job.done
        self._done = self._job.done

    def close(self) -> None:
        self._job.cancel()
        super().close()


class _Bar(Widget):
    interactive = focusable = False

    def __init__(self, share: float) -> None:
        super().__init__()
        self._share = share

    def paint(self, sprite: pygame.Surface, look: Look, state: State) -> None:
        rect = sprite.get_rect()
        look.box(sprite, rect, look.theme.ground, look.theme.edge)
        rect.w = round(rect.w * self._share)
        look.box(sprite, rect, look.theme.accent)
