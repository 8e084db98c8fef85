"""The choices about a page that the print scene has no room for."""

from collections.abc import Callable, Sequence

from game.language.translation import later, tr
from game.scenes.dialogs.base import GAP, Dialog
from game.ui.layout import batched, stacked
from game.ui.rect import Rect
from game.ui.screen import Screen
from game.ui.widget import Widget

PAGE_OPTIONS = later("Page options")


class OptionsDialog(Dialog):
    def __init__(self, screen: Screen, controls: Callable[[], Sequence[Widget]]) -> None:
        super().__init__(screen)
        self._controls = controls

    def heading(self) -> str:
        return tr(PAGE_OPTIONS)

    def body_size(self) -> tuple[float, float]:
        return 616 if self._across > 2 else 520, len(self._lines()) * (56 + GAP) - GAP

    def body(self, rect: Rect) -> list[Widget]:
        return stacked(rect, self.look.px(GAP), self._lines())

    @property
    def _across(self) -> int:
        return 3 if self.look.wide and self.look.compact else 2

    def _lines(self) -> list[Sequence[Widget]]:
        return batched(self._controls(), self._across)
