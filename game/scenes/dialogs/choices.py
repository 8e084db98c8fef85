"""A dialog of buttons, each of which closes it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.language.translation import tr
from game.scenes.dialogs.base import GAP, Dialog
from game.ui.button import Button
from game.ui.layout import table
from game.ui.rect import Rect
from game.ui.screen import Screen
from game.ui.widget import Widget


class ChoicesDialog(Dialog):
    def __init__(
        self,
        screen: Screen,
        title: str,
        choices: Callable[[], Sequence[Button]],
        tile: tuple[float, float] = (340, 60),
        across: tuple[int, int] = (1, 1),
    ) -> None:
        """`across` is the number of columns in an upright window and in a wide one."""
        super().__init__(screen)
        self._title, self._choices, self._tile, self._across = title, choices, tile, across

    def heading(self) -> str:
        return tr(self._title)

    def _shape(self) -> tuple[int, int]:
        across = self._across[self.look.wide]
        return across, -(-len(self._choices()) // across)

    def body_size(self) -> tuple[float, float]:
        across, down = self._shape()
        return across * (self._tile[0] + GAP) - GAP, down * (self._tile[1] + GAP) - GAP

    def body(self, rect: Rect) -> Iterator[Widget]:
        places = table(rect, *self._shape(), self.look.px(GAP))
        for button, place in zip(self._choices(), places, strict=False):
            if not button.action.is_switch:  # which is a step on the way, not an answer
                button.do = partial(self._choose, button.do)
            yield button.at(place)

    def _choose(self, do: Callable[[], object]) -> None:
        self.close()
        do()
