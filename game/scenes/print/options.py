"""The rarer choices about a page."""

from collections.abc import Callable, Iterator
from typing import Any

from game.language.translation import later, tr
from game.scenes.dialogs.base import GAP, Dialog
from game.scenes.print.order import Order
from game.ui.button import Button, tick_box
from game.ui.layout import table
from game.ui.rect import Rect
from game.ui.screen import Screen
from game.ui.stepper import Choice
from game.ui.widget import Widget

PAGE_OPTIONS = later("Page options")


class OptionsDialog(Dialog):
    def __init__(
        self, screen: Screen, order: Callable[[], Order], change: Callable[..., Any]
    ) -> None:
        super().__init__(screen)
        self._order, self._change = order, change

    def heading(self) -> str:
        return tr(PAGE_OPTIONS)

    def body_size(self) -> tuple[float, float]:
        return 400, 4 * (56 + GAP) - GAP

    def body(self, rect: Rect) -> Iterator[Widget]:
        order, change = self._order(), self._change
        walls = {None: tr("Automatic")} | {wall: f"{wall:g} mm" for wall in (0.25, 0.5, 1, 1.5, 2)}
        margins = {float(margin): f"{margin} mm" for margin in (6, 9, 12, 16, 20, 25)}
        controls = [
            Button(
                tick_box(later("Name and date line"), order.name_line),
                lambda: change(name_line=not order.name_line),
            ),
            Choice(later("Wall thickness"), walls, order.wall, lambda wall: change(wall=wall)),
            Choice(later("Margins"), margins, order.margin, lambda margin: change(margin=margin)),
            Button(
                tick_box(later("Gutter for binding"), order.gutter),
                lambda: change(gutter=not order.gutter),
            ),
        ]
        places = table(rect, 1, len(controls), self.look.px(GAP))
        return (control.at(place) for control, place in zip(controls, places, strict=True))
