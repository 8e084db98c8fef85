"""One lesson on screen: its board, its counts, its queue or stack, and what it is doing."""

from collections.abc import Callable
from functools import partial
from math import dist

from game.language.translation import tr
from game.scenes.learn.lesson import Lesson
from game.ui.button import CONFIRM_KEYS
from game.ui.events import Key, Pointer
from game.ui.layers import CellLayer, Layer, Widths
from game.ui.layout import REST, Length, Share, columns, rows
from game.ui.look import Look
from game.ui.rect import Rect
from game.ui.widget import State, Widget
from game.view import sprites
from game.view.camera import Camera
from mazecore import marks

_TEXT_BESIDE_WIDTH = 0.46
_CHIP = 46
_LABELS_FROM_POINTS = 24


def split(rect: Rect, look: Look, lesson: Lesson) -> tuple[Rect, Rect]:
    """Room for the board and for the text: beneath or beside, whichever leaves the larger board."""
    height = look.px(24 + 22 + 54 + 30 * lesson.has_lineup)
    beneath = rows(rect, [REST, height], 0)
    beside = columns(rect, [Share(1 - _TEXT_BESIDE_WIDTH), Share(_TEXT_BESIDE_WIDTH)], look.px(6))
    options = [beneath, beside] if rect.w >= look.px(440) else [beneath]
    board, text = max(options, key=lambda option: cell_size(option[0], lesson))
    return board, Rect(
        text.x, max(text.centre_y - height // 2, text.y), text.w, min(height, text.h)
    )


def cell_size(rect: Rect, lesson: Lesson) -> float:
    return min(rect.w / lesson.grid.extent[0], rect.h / lesson.grid.extent[1])


class Exhibit(Widget):
    def __init__(
        self, lesson: Lesson, rect: Rect, look: Look, on_tap: Callable[[int], object]
    ) -> None:
        super().__init__()
        self.lesson, self.rect, self.look = lesson, rect, look
        self.id = ("exhibit", lesson.title)
        self._on_tap = on_tap
        self.focusable = lesson.code is not None
        place, text = split(rect.grown(-look.px(8), -look.px(4)), look, lesson)
        self.camera = Camera(lesson.grid)
        self.camera.frame(place)
        self.board = _board(lesson, self.camera, look)
        if text.y >= place.bottom:  # keep the words with their board
            text = text._replace(y=min(text.y, self.board.rect.bottom + look.px(10)))
        heights: list[Length] = [look.px(24), look.px(22), look.px(30) * lesson.has_lineup, REST]
        self._title, self._figures, self._lineup, self._explanation = rows(text, heights, 0)
        self._words = Layer(text)

    def on_key(self, key: Key) -> bool:
        if pressed := key.name in CONFIRM_KEYS and key.name != "space":
            self._on_tap(self.lesson.grid.entrance)
        return pressed

    def on_release(self, pointer: Pointer, tapped: bool) -> None:
        if tapped and self.board.rect.holds(pointer.position):
            point, centres = self.camera.to_maze(pointer.position), self.lesson.grid.centres
            self._on_tap(min(range(len(centres)), key=lambda cell: dist(centres[cell], point)))

    def paint(self, look: Look, state: State) -> None:
        look.paragraph(tr(self.lesson.title), self._title, 18, bold=True)
        look.paragraph(tr(self.lesson.explanation), self._explanation, 14, look.theme.quiet)

    def draw(self, look: Look, state: State) -> None:
        look.painter.cells(self.board)
        look.painter.layer(self._words, partial(self.paint, look, state))
        self._draw_marks(look)
        figures, place = self.lesson.figures(), self._figures
        look.text(figures, place.centre, 15, look.theme.accent, bold=True, width=place.w)
        if self.lesson.has_lineup:
            self._draw_lineup(look)
        if state.focused:
            look.box(self.rect, None, look.theme.text, 2)

    def _draw_marks(self, look: Look) -> None:
        lesson, camera, centres = self.lesson, self.camera, self.lesson.grid.centres
        radius = max(look.px(4), round(camera.scale * lesson.grid.clearance * 0.34))
        ends = [marks.goal(centres[goal]) for goal in lesson.goals[:100]]
        if lesson.start is not None:
            ends.append(marks.entrance(centres[lesson.start]))
        for mark in ends:
            sprite = sprites.of_mark(look.theme, mark)
            look.painter.stamp(sprite, radius, [camera.to_screen(mark.at)])
        if lesson.head is not None:
            head = camera.to_screen(centres[lesson.head])
            look.painter.stamp(sprites.ring(look.theme.text), radius + look.px(2), [head])

    def _draw_lineup(self, look: Look) -> None:
        theme, px, pitch = look.theme, look.px, look.px(_CHIP)
        row = self._lineup.grown(min(px(520) - self._lineup.w, 0), -px(6))
        heading, cells = self.lesson.lineup(max((row.w - px(84)) // pitch, 0))
        look.text(heading, (row.x, row.centre_y), 14, theme.text, align=0, width=px(80))
        for index, name in enumerate(cells):
            chip = Rect(row.x + px(84) + index * pitch, row.y, pitch - px(3), row.h)
            look.painter.box(chip, px(2), theme.dot if index else theme.accent, None, 0)
            look.text(name, chip.centre, 13, theme.ground, bold=True, width=chip.w)


def _board(lesson: Lesson, camera: Camera, look: Look) -> CellLayer:
    """A typed grid has the faint lines of squared paper, instead of walls."""
    grid, theme, scale, ruled = lesson.grid, look.theme, camera.scale, lesson.code is None
    wall = 1 if ruled else max(1, Widths.at(scale, 1).wall * 3 // 4)
    width, height = (round(side * scale) for side in grid.extent)
    labelled = scale >= _LABELS_FROM_POINTS * look.density
    return CellLayer(
        grid,
        Rect(*camera.origin, width, height).grown(2 * wall + 4, 2 * wall + 4),
        camera.framing,
        theme.ground,
        theme.solid if ruled else theme.wall,
        wall,
        label_height=round(scale * grid.clearance * 0.4) * labelled,
        face=partial(lesson.face, theme),
        wall_between=lesson.wall_between,
    )
