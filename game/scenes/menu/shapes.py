"""Picks the shape by its picture, or takes a word."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial

from game.language import names
from game.language.translation import explain, later, tr
from game.scenes.dialogs.base import GAP
from game.scenes.menu.picker import Picker
from game.ui.actions import Action
from game.ui.button import Button, Form
from game.ui.field import Field
from game.ui.layout import REST, columns, rows, table
from game.ui.look import Look
from game.ui.rect import Rect
from game.ui.sprite import Shape, Sprite, polyline
from game.ui.theme import Colour
from game.ui.widget import Text, Widget
from mazecore import Code, CodeError, build, drawing
from mazecore.codes.reader import clean
from mazecore.codes.shapes import shape_named, shape_names
from mazecore.grids.base import OUTSIDE

_FEW_CELLS = 8


class ShapePage:
    def __init__(
        self, picker: Picker, on_keypad: Callable[[Field], None], close: Callable[[], None]
    ) -> None:
        self._picker, self._close, self._fault = picker, close, ""
        self._word = Field(
            later("A word or a name"),
            longest=20,
            on_change=partial(setattr, self, "_fault", ""),
            on_enter=self._use_word,
            on_keypad=on_keypad,
        )
        self._word.put(picker.code.word.upper())

    def lay_out(self, look: Look, rect: Rect) -> Iterator[Widget]:
        px, theme = look.px, look.theme
        tiles, word_row, fault = rows(rect, [REST, px(52), px(44 if look.wide else 70)], px(GAP))
        across = 6 if look.wide else 4
        places = table(tiles, across, -(-len(shape_names()) // across), px(GAP))
        for name, place in zip(shape_names(), places, strict=False):
            yield Button(
                Action(names.SHAPES[name]),
                partial(self._use, name),
                Form.ABOVE,
                selected=name == self._picker.code.shape,
                picture=_picture(name, theme.wall),
            ).at(place)
        field, button = columns(word_row, [REST, px(130)], px(GAP))
        self._word.news = self._fault
        yield self._word.at(field)
        yield Button(Action(later("Use word")), self._use_word).at(button)
        advice = self._fault or tr("Up to 8 letters or digits become the maze.")
        yield Text(advice, 14, theme.warning if self._fault else theme.quiet, align=0).at(fault)

    def _use(self, name: str, word: str = "") -> None:
        try:
            self._picker.set_shape(name, clean(word))
        except CodeError as error:
            self._fault = explain(error)
        else:
            self._close()

    def _use_word(self) -> None:
        self._use("word", self._word.text)


@lru_cache(maxsize=16)
def _picture(name: str, colour: Colour) -> Sprite:
    """A tiny maze for a kind of cell, and the bare rim for an outline."""
    shape = shape_named(name)
    tiny = shape.sizes[0] <= _FEW_CELLS
    size = shape.sizes[0] if tiny else shape.usual_size
    code = Code("b", size, size, "a", name)
    rim = [side.stroke for side in code.grid().sides if side.beyond == OUTSIDE]
    width, height = code.grid().extent
    half = max(width, height) * 0.53
    path = "".join(
        polyline(((x - width / 2) / half, (y - height / 2) / half) for x, y in stroke.points())
        for stroke in (drawing.walls(build(code)) if tiny else rim)
    )
    return Sprite(name, (Shape(path, None, colour, 1 / 15),))
