"""One lesson on screen: its board, and its caption beneath or beside it."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from math import dist
from typing import NamedTuple

from game.scenes.learn.caption import Caption, Heights, heights_for
from game.scenes.learn.lesson import Lesson
from game.scenes.spacing import GAP
from game.ui.button import CONFIRM_KEYS
from game.ui.events import Key, Pointer
from game.ui.layers import CellLayer, Widths
from game.ui.layout import REST, centred, columns, rows, table
from game.ui.look import Look
from game.ui.rect import Rect
from game.ui.sprite import Shape, Sprite, polygon
from game.ui.theme import Theme
from game.ui.widget import State, Widget
from game.view import sprites
from game.view.camera import Camera
from mazecore import glyphs, marks
from mazecore.geometry import Point

_CAPTION_WIDTHS = (300, 240, 190, 150)
_NARROWEST_CAPTION, _WORTH_WHEN_CRAMPED = 135, 0.75
_LABELS_FROM_POINTS = 24
_EDGE_PIXELS, _WHOLE_PIXELS_FROM = 8, 12


class Stand(NamedTuple):
    """The room for one exhibit."""

    rect: Rect
    board: Rect
    caption: Rect
    heights: Heights


def stands_for(lessons: Sequence[Lesson], room: Rect, look: Look) -> Sequence[Stand]:
    """In a row or a column, with captions beneath or beside: whatever shows the cells largest."""
    count, (across, down) = len(lessons), lessons[0].grid.extent
    options = [
        stands
        for shape in ((count, 1), (1, count))
        for stands in zip(
            *(_stands_in(rect, lessons, look) for rect in table(room, *shape, look.px(GAP))),
            strict=True,
        )
    ]

    def merit(stands: Sequence[Stand]) -> tuple[bool, float]:
        _, board, caption, heights = stands[0]
        legible = caption.h >= sum(heights) and caption.w >= look.px(_NARROWEST_CAPTION)
        size = min(board.w / across, board.h / down) * max(across, down)
        cramped = caption.w < look.px(_CAPTION_WIDTHS[0]) and not look.compact
        # Coarsely, so that a caption is not made narrow for a pixel or two.
        return legible, size * (_WORTH_WHEN_CRAMPED if cramped else 1) // look.px(16)

    return max(options, key=merit)


def _stands_in(rect: Rect, lessons: Sequence[Lesson], look: Look) -> Iterator[Stand]:
    inner = rect.grown(-look.px(6), -look.px(4))
    heights = heights_for(lessons, look, inner.w)
    board, caption = rows(inner, [REST, min(sum(heights), inner.h)], 0)
    yield Stand(rect, board, caption, heights)
    for width in _CAPTION_WIDTHS:
        board, side = columns(inner, [REST, min(look.px(width), inner.w)], look.px(GAP))
        heights = heights_for(lessons, look, side.w)
        yield Stand(rect, board, centred(side, side.w, sum(heights)), heights)


class _CloseCamera(Camera):
    """A board has no arrows at its gates, so it needs no rim for them."""

    @property
    def fitting_scale(self) -> float:
        room = self.viewport.grown(-_EDGE_PIXELS, -_EDGE_PIXELS)
        scale = max(min(room.w / self.grid.extent[0], room.h / self.grid.extent[1]) * 0.97, 0.1)
        return int(scale) if scale >= _WHOLE_PIXELS_FROM else scale


class Exhibit(Widget):
    def __init__(
        self, lesson: Lesson, stand: Stand, look: Look, on_tap: Callable[[int], object]
    ) -> None:
        super().__init__()
        self.lesson, self.rect = lesson, stand.rect
        self.id = ("exhibit", lesson.title)
        self._on_tap = on_tap
        self.focusable = lesson.code is not None
        self.camera = _CloseCamera(lesson.grid)
        self.camera.frame(stand.board)
        self.board = _board(lesson, self.camera, look)
        text = stand.caption
        if text.y >= stand.board.bottom:  # keep the words with their board
            text = text._replace(y=min(text.y, self.board.rect.bottom + look.px(10)))
        self._caption = Caption(lesson, text, stand.heights)

    def on_key(self, key: Key) -> bool:
        if pressed := key.name in CONFIRM_KEYS and key.name != "space":
            self._on_tap(self.lesson.grid.entrance)
        return pressed

    def on_release(self, pointer: Pointer, tapped: bool) -> None:
        if tapped and self.board.rect.holds(pointer.position):
            point, centres = self.camera.to_maze(pointer.position), self.lesson.grid.centres
            self._on_tap(min(range(len(centres)), key=lambda cell: dist(centres[cell], point)))

    def draw(self, look: Look, state: State) -> None:
        """Its parts keep layers of their own."""
        self.paint(look, state)

    def paint(self, look: Look, state: State) -> None:
        look.painter.cells(self.board)
        self._draw_bridges(look)
        self._draw_marks(look)
        self._caption.draw(look)
        if state.focused:
            look.box(self.rect, None, look.theme.text, 2)

    def _draw_bridges(self, look: Look) -> None:
        for bridge in self.lesson.bridges:
            radius = max(round(self.camera.scale * bridge.radius), 1)
            rails = _rails(look.theme, bridge.facing)
            look.painter.stamp(rails, radius, [self.camera.to_screen(bridge.at)])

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


@lru_cache(maxsize=8)
def _rails(theme: Theme, along: Point) -> Sprite:
    """Without a deck, which would hide the cell's colour, and edged, to show on any colour."""
    rails = "".join(map(polygon, glyphs.rails(along).solid))
    return Sprite("rails", (Shape(rails, theme.bridge, theme.text, 0.08),), (1.1, 1.1))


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
