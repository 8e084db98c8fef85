"""One lesson on screen: its board, its counts, its queue or stack, and what it is doing."""

from collections.abc import Callable
from functools import partial
from math import dist

import pygame

from game.language.translation import tr
from game.scenes.learn.lesson import Lesson
from game.ui.button import CONFIRM_KEYS
from game.ui.events import Key, Pointer
from game.ui.layout import columns, rows
from game.ui.look import Look
from game.ui.widget import State, Widget, write
from game.view import sprites
from game.view.board import Board

_TEXT_BESIDE_WIDTH = 0.46
_CHIP = 46


def split(rect: pygame.Rect, look: Look, lesson: Lesson) -> tuple[pygame.Rect, pygame.Rect]:
    """Room for the board and for the text: beneath or beside, whichever leaves the larger board."""
    height = look.px(24 + 22 + 54 + 30 * lesson.has_lineup)
    beneath = rows(rect, [1.0, height], 0)
    beside = columns(rect, [1 - _TEXT_BESIDE_WIDTH, _TEXT_BESIDE_WIDTH], look.px(6))
    options = [beneath, beside] if rect.w >= look.px(440) else [beneath]
    board, text = max(options, key=lambda option: cell_size(option[0], lesson))
    return board, pygame.Rect(
        text.x, max(text.centery - height // 2, text.y), text.w, min(height, text.h)
    )


def cell_size(rect: pygame.Rect, lesson: Lesson) -> float:
    return min(rect.w / lesson.grid.extent[0], rect.h / lesson.grid.extent[1])


class Exhibit(Widget):
    def __init__(
        self, lesson: Lesson, rect: pygame.Rect, look: Look, on_tap: Callable[[int], object]
    ) -> None:
        super().__init__()
        self.lesson, self.rect, self.look, self.id = lesson, rect, look, lesson.title
        self._on_tap = on_tap
        self.focusable = lesson.code is not None
        place, text = split(rect.inflate(-look.px(8), -look.px(4)), look, lesson)
        self.board = Board(
            lesson.grid,
            place,
            look,
            partial(lesson.face, look.theme),
            lesson.wall_between,
            ruled=lesson.code is None,
        )
        if text.top >= place.bottom:  # keep the words with their board
            text.top = min(text.top, self.board.rect.bottom + look.px(10))
        heights = [look.px(24), look.px(22), look.px(30) * lesson.has_lineup, 1.0]
        title, self._figures, self._lineup, explanation = rows(text, heights, 0)
        self._words = pygame.Surface(text.size, pygame.SRCALPHA)
        self._words_at = text.topleft
        write(self._words, look, title.move(-text.x, -text.y), tr(lesson.title), 18, bold=True)
        write(
            self._words,
            look,
            explanation.move(-text.x, -text.y),
            tr(lesson.explanation),
            14,
            look.theme.quiet,
        )
        self._words.set_alpha(255, pygame.RLEACCEL)

    def on_key(self, key: Key) -> bool:
        if pressed := key.name in CONFIRM_KEYS and key.name != "space":
            self._on_tap(self.lesson.grid.entrance)
        return pressed

    def on_release(self, pointer: Pointer, tapped: bool) -> None:
        if tapped and self.board.rect.collidepoint(pointer.position):
            point, centres = self.board.camera.to_maze(pointer.position), self.lesson.grid.centres
            self._on_tap(min(range(len(centres)), key=lambda cell: dist(centres[cell], point)))

    def draw(self, surface: pygame.Surface, look: Look, state: State) -> None:
        """Straight to the window: it changes with every step, so a sprite would be no use."""
        self.paint(surface, look, state)

    def paint(self, sprite: pygame.Surface, look: Look, state: State) -> None:
        lesson, theme, camera = self.lesson, look.theme, self.board.camera
        self.board.draw(sprite)
        sprite.blit(self._words, self._words_at)
        radius = max(look.px(4), round(camera.scale * lesson.grid.clearance * 0.34))
        marks = [(sprites.exit_star(theme, radius), goal) for goal in lesson.goals[:100]]
        if lesson.start is not None:
            marks.append((sprites.entrance(theme, radius), lesson.start))
        if lesson.head is not None:
            marks.append((sprites.ring(theme.text, radius + look.px(2)), lesson.head))
        for mark, cell in marks:
            sprite.blit(mark, mark.get_rect(center=camera.to_screen(lesson.grid.centres[cell])))

        figures = look.text(lesson.figures(), 15, theme.accent, bold=True, width=self._figures.w)
        sprite.blit(figures, figures.get_rect(center=self._figures.center))
        if lesson.has_lineup:
            self._paint_lineup(sprite, look)
        if state.focused:
            look.box(sprite, self.rect, None, theme.text, 2)

    def _paint_lineup(self, surface: pygame.Surface, look: Look) -> None:
        theme, pitch = look.theme, look.px(_CHIP)
        row = self._lineup.inflate(min(look.px(520) - self._lineup.w, 0), -look.px(6))
        heading, cells = self.lesson.lineup((row.w - look.px(84)) // pitch)
        label = look.text(heading, 14, theme.text, width=look.px(80))
        surface.blit(label, label.get_rect(midleft=row.midleft))
        for index, name in enumerate(cells):
            chip = pygame.Rect(
                row.x + look.px(84) + index * pitch, row.y, pitch - look.px(3), row.h
            )
            pygame.draw.rect(
                surface, theme.dot if index else theme.accent, chip, border_radius=look.px(2)
            )
            text = look.text(name, 13, theme.ground, bold=True, width=chip.w)
            surface.blit(text, text.get_rect(center=chip.center))
