"""The words that go with a board: its title, what it is doing, its counts, its queue or stack."""

from collections.abc import Sequence
from typing import NamedTuple

from game.language.translation import tr
from game.scenes.learn.lesson import Lesson
from game.ui.layers import Layer
from game.ui.layout import rows
from game.ui.look import Look
from game.ui.rect import Rect
from game.ui.theme import contrast

_LINE, _CHIP, _CHIP_HEIGHT, _ARROW, _HEADING = 21, 46, 26, 16, 84
# In a narrower caption, the counts take a line each, and so does the heading of the lineup.
_ROOMY = 300
_WIDEST_LINEUP = 520


class Heights(NamedTuple):
    title: int
    figures: int
    lineup: int
    explanation: int


def heights_for(lessons: Sequence[Lesson], look: Look, width: int) -> Heights:
    """Enough for each of them, so that lessons side by side line up."""
    px, narrow, (title, words) = look.px, width < look.px(_ROOMY), _points(look)
    return Heights(
        max(look.height_of(tr(each.title), title, width, bold=True) for each in lessons) + px(2),
        px(_LINE) * (1 + narrow),
        (px(_CHIP_HEIGHT + 4) + px(_LINE) * narrow) * lessons[0].has_lineup,
        max(look.height_of(tr(each.explanation), words, width) for each in lessons) + px(4),
    )


def _points(look: Look) -> tuple[float, float]:
    return (15, 12.5) if look.compact else (18, 14)


class Caption:
    def __init__(self, lesson: Lesson, rect: Rect, heights: Heights) -> None:
        """The explanation gets what the rest leave of the rectangle."""
        self._lesson, self._layer = lesson, Layer(rect)
        left = max(rect.h - sum(heights[:-1]), 0)
        places = rows(rect, [*heights[:-1], left], 0)
        self._title, self._figures, self._lineup, self._explanation = places

    def draw(self, look: Look) -> None:
        look.painter.layer(self._layer, lambda: self._paint(look))
        place, figures = self._figures, self._lesson.figures()
        lines = figures.split(" · ") if place.h > look.px(_LINE) else [figures]
        for number, line in enumerate(lines):
            at = place.centre_x, place.y + place.h * (2 * number + 1) // (2 * len(lines))
            look.text(line, at, 15, look.theme.accent, bold=True, width=place.w)
        if self._lesson.has_lineup:
            self._draw_lineup(look)

    def _paint(self, look: Look) -> None:
        lesson, (title, words) = self._lesson, _points(look)
        look.paragraph(tr(lesson.title), self._title, title, bold=True)
        look.paragraph(tr(lesson.explanation), self._explanation, words, look.theme.quiet)

    def _draw_lineup(self, look: Look) -> None:
        """The next cell has an arrow that leads it out, and a frame."""
        theme, px, pitch = look.theme, look.px, look.px(_CHIP)
        whole = self._lineup.grown(min(px(_WIDEST_LINEUP) - self._lineup.w, 0), -px(4))
        row = whole._replace(y=whole.bottom - px(_CHIP_HEIGHT), h=px(_CHIP_HEIGHT))
        beside = row.y - whole.y < px(_LINE) // 2
        left = row.x + px(_HEADING) * beside + px(_ARROW)
        heading, cells = self._lesson.lineup(max((row.right - left) // pitch, 0))
        if beside:
            look.text(heading, (row.x, row.centre_y), 14, theme.text, align=0, width=px(_HEADING))
        else:
            look.text(heading, (row.centre_x, whole.y + px(9)), 14, theme.text, width=row.w)
        ink = max(theme.ground, theme.text, key=lambda colour: contrast(colour, theme.waiting))
        for index, name in enumerate(cells):
            chip = Rect(left + index * pitch, row.y, pitch - px(3), row.h)
            if index == 0:
                look.icon("backward", (left - px(_ARROW) // 2, row.centre_y), _ARROW, theme.text)
                look.painter.box(chip, px(4), None, theme.text, px(2))
            inner = chip.grown(-px(6) * (index == 0), -px(6))
            look.painter.box(inner, px(2), theme.waiting, None, 0)
            look.text(name, chip.centre, 13, ink, bold=True, width=chip.w)
