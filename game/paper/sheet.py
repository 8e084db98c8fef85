"""Places mazes, captions and headings on one page."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.language import fonts
from game.language.translation import tr
from game.paper import lettering
from game.paper.design import Design, DesignError
from game.paper.figure import Figure, figure_in, footprint
from game.paper.inking import inked
from game.paper.legend import legend, rules_for
from game.paper.page import Box, Drawing, Label, Link, Page
from game.paper.puzzle import Puzzle
from mazecore import Code

_HEADING, _CAPTION, _PAGE_NUMBER = 5.6, 3.9, 3.0
_SITE, _SMALLEST_SITE = 2.6, 1.6
_NAME_LINE = 11.0
_BETWEEN_MAZES = 6.0
_SMALLEST_SLOT = 12.0
# Turning the page is a nuisance in a book, so it has to gain more there.
_WORTH_TURNING_ONE, _WORTH_TURNING_SEVERAL = 1.001, 1.2


@dataclass(frozen=True)
class BookPage(Page):
    figures: Sequence[Figure]
    """Which mazes it shows."""


class Plan(NamedTuple):
    """A page before its mazes are built."""

    size: tuple[float, float]
    dpi: int
    figures: Sequence[Figure] = ()
    pictures: Sequence[Drawing] = ()
    labels: Sequence[Label] = ()
    lines: Sequence[Box] = ()
    links: Sequence[Link] = ()

    def page(self) -> BookPage:
        size, dpi, figures, pictures, labels, lines, links = self
        title = " ".join(str(figure.code) for figure in figures)
        drawings = [*map(inked, figures), *pictures]
        return BookPage(size, dpi, title, drawings, labels, lines, figures, links=links)


def within_margins(design: Design, size: tuple[float, float], index: int) -> Box:
    """An odd page is a right-hand one, with the gutter on its left."""
    margin, gutter = design.margin, design.gutter
    left = margin + gutter * ((design.first_page + index) % 2)
    return Box(left, margin, size[0] - 2 * margin - gutter, size[1] - 2 * margin)


def page_number(design: Design, area: Box, index: int) -> Label:
    number = str(design.first_page + index)
    return Label(number, area.left + area.width / 2, area.bottom - 0.3, _PAGE_NUMBER, anchor=0.5)


def proportions(design: Design) -> float:
    """The width of a maze's place on the page, over its height."""
    area = within_margins(design, design.paper, 0)
    columns = {4: 2, 6: 2, 9: 3}.get(design.per_page, 1)
    return area.width / columns / max((area.height - 25) / (design.per_page / columns), 1)


def _smallest_cell(page: Plan) -> float:
    return min(figure.scale for figure in page.figures)


class Sheet(NamedTuple):
    """What goes on one page."""

    design: Design
    puzzles: Sequence[Puzzle]
    first_number: int
    """Of its first maze."""
    solved: bool
    place: int
    """In the book, from 0."""

    @property
    def codes(self) -> list[Code]:
        return [puzzle.code for puzzle in self.puzzles]

    @property
    def slots(self) -> int:
        return self.design.solutions_per_page if self.solved else self.design.per_page

    def plan(self) -> Plan:
        width, height = self.design.paper
        page = self.laid_out((width, height), self.place)
        # A bound book keeps every page the same way up.
        fixed = self.design.gutter or self.design.bound
        turned = None if fixed else self.laid_out((height, width), self.place)
        worth = _WORTH_TURNING_ONE if self.slots == 1 else _WORTH_TURNING_SEVERAL
        if turned and (not page or _smallest_cell(turned) > _smallest_cell(page) * worth):
            page = turned
        if not page:
            raise DesignError(
                "There is no room for the mazes. Choose larger paper, smaller margins or fewer"
                " mazes on a page."
            )
        links = [Link(figure.box, self.design.link_to(figure.code)) for figure in page.figures]
        return page._replace(links=links if self.design.site else ())

    def laid_out(self, size: tuple[float, float], index: int) -> Plan | None:
        area = within_margins(self.design, size, index)
        if min(area.width, area.height) < 2 * _SMALLEST_SLOT:
            return None

        labels = self._heading(area)
        top = max(label.baseline for label in labels) + 2.5
        lines = []
        if self.design.name_line and not self.solved:
            for label, line in _name_line(area, top + _NAME_LINE - 3):
                labels.append(label)
                lines.append(line)
            top += _NAME_LINE
        pictures: Sequence[Drawing] = ()
        if rules := tuple(rules_for(self.codes, self.solved)):
            words, pictures, top = legend(rules, area.left, top, area.width)
            labels += words
        labels.append(page_number(self.design, area, index))
        labels += _small_print(self.design.site, area)
        body = Box(area.left, top, area.width, area.bottom - _PAGE_NUMBER - 1 - top)

        upright = all(footprint(code).upright for code in self.codes)
        dpi = self.design.dpi or (300 if upright else 600)
        pages = [
            Plan(size, dpi, figures, pictures, labels + captions, lines)
            for columns in range(1, self.slots + 1)
            if self.slots % columns == 0
            for figures, captions in [self._in_columns(body, columns)]
            if figures
        ]
        return max(pages, key=_smallest_cell, default=None)

    def _heading(self, area: Box) -> list[Label]:
        unprintable = fonts.missing(self.design.title)
        text = "".join(char for char in self.design.title if char not in unprintable).strip()
        if self.solved:
            text = " – ".join(filter(None, [text, tr("Solution")]))
        width = area.width
        baseline = area.top + _HEADING * 0.9
        labels = []
        if self.slots == 1:
            caption = tr(
                "No. {number} · Maze code {code}", number=self.first_number, code=self.codes[0]
            )
            lines, size = lettering.captioned(caption, _CAPTION, 0.58 * width)
            labels += lettering.stacked(lines, area.right, baseline, size, anchor=1)
            width -= max(lettering.width_of(line, size) for line in lines) / lettering.SLACK + 2
        lines, size = lettering.fitted(text or "Labyrint", _HEADING, width * lettering.SLACK)
        return labels + lettering.stacked(lines, area.left, baseline, size, bold=True)

    def _in_columns(self, body: Box, columns: int) -> tuple[list[Figure], list[Label]]:
        rows = self.slots // columns
        width = (body.width - (columns - 1) * _BETWEEN_MAZES) / columns
        height = (body.height - (rows - 1) * _BETWEEN_MAZES / 2) / rows
        figures, captions = [], []
        for slot, code in enumerate(self.codes):
            left = body.left + slot % columns * (width + _BETWEEN_MAZES)
            top = body.top + slot // columns * (height + _BETWEEN_MAZES / 2)
            lines, size = self._caption(slot, width)
            extra = (len(lines) - 1) * size * lettering.LEADING
            caption_room = _CAPTION * lettering.LEADING + extra if lines else 0
            room = Box(left, top + caption_room, width, height - caption_room)
            if min(room.width, room.height) < _SMALLEST_SLOT:
                return [], []
            figures.append(figure := figure_in(room, code, self.design.wall, self.solved))
            above = figure.origin[1] - figure.arrow * footprint(code).arrow_reach[1] - 2.2
            captions += lettering.stacked(lines, left + width / 2, above - extra, size, anchor=0.5)
        return figures, captions

    def _caption(self, slot: int, width: float) -> tuple[list[str], float]:
        """A page of one maze has its caption in the heading."""
        if self.slots == 1:
            return [], 0
        text = tr("No. {number} · {code}", number=self.first_number + slot, code=self.codes[slot])
        return lettering.captioned(text, _CAPTION * 0.9, width * lettering.SLACK)


def _small_print(site: str, area: Box) -> list[Label]:
    """The site's address, beside the page number. It is left out where it could not be read."""
    if not site:
        return []
    text = site.removeprefix("https://").removesuffix("/")
    size = lettering.shrunk(text, _SITE, (area.width / 2 - 2 * _PAGE_NUMBER) * lettering.SLACK)
    return [Label(text, area.left, area.bottom - 0.6, size)] if size >= _SMALLEST_SITE else []


def _name_line(area: Box, baseline: float) -> Iterator[tuple[Label, Box]]:
    for word, start, end in ((tr("Name"), 0, 0.62), (tr("Date"), 0.66, 1)):
        left, right = area.left + area.width * start, area.left + area.width * end
        size = lettering.shrunk(word, _CAPTION, (right - left) / 2)
        after = left + lettering.width_of(word, size) + 2
        yield Label(word, left, baseline, size), Box(after, baseline + 0.4, right - after, 0.25)
