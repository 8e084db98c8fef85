"""Lays out one page of mazes, or of their solutions. Lengths are in millimetres."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple
from zlib import crc32

from game.language.translation import tr
from game.paper import advice, lettering
from game.paper.column import Column, printable
from game.paper.design import INCH, Design, DesignError
from game.paper.figure import arrow_length, figure_in, mascot_side, pair_for
from game.paper.footprint import footprint
from game.paper.legend import Rule, rules_for
from game.paper.page import Box, Label, Link
from game.paper.plan import Plan
from game.paper.puzzle import Puzzle
from game.paper.qr import SAFE_MODULE, QrCode, qr_in
from game.paper.weights import CURVED_DPI, USUAL_DPI
from mazecore import Code

_PAGE_NUMBER, _SITE, _SMALLEST_SITE = 3.0, 2.6, 1.6
_FOOT = 5.0
_SMALLEST_ROOM = 12.0
# Turning the page is a nuisance in a book, so it has to gain more there.
_WORTH_TURNING_ONE, _WORTH_TURNING_SEVERAL = 1.001, 1.2


def within_margins(design: Design, size: tuple[float, float], place: int) -> Box:
    """An odd page has the gutter on its left. Ink is rounded to dots, so two are kept spare."""
    margin, gutter = design.margin + 2 * INCH / (design.dpi or USUAL_DPI), design.gutter
    left = margin + gutter * ((design.first_page + place) % 2)
    return Box(left, margin, size[0] - 2 * margin - gutter, size[1] - 2 * margin)


def page_number(design: Design, area: Box, place: int) -> Label:
    size = max(_PAGE_NUMBER, design.smallest_text)
    return Label(str(design.first_page + place), area.middle[0], area.bottom - 0.8, size, 0.5)


def proportions(design: Design, level: str = "") -> float:
    """The width of a maze's place on the page, over its height."""
    puzzle = Puzzle(Code("b", 20, 20, "000000"), level)
    sheet = Sheet(design, [puzzle], 1, False, 0)
    area = within_margins(design, design.paper, 0)
    rooms = [sheet.card(0, slots[0]).rooms[0][2:] for slots in sheet.grids(sheet.head(area)[1])]
    width, height = room = max(rooms, key=min, default=(0, 0))
    if min(room) < _SMALLEST_ROOM:
        return 1
    arrows = 2 * arrow_length(room, cell=9)
    if not pair_for(puzzle, design, solved=False):
        return width / (height - arrows)
    # The mascots stand above and below the maze, or at its sides.
    mascots = 2 * mascot_side(room)
    width, height = max((width, height - mascots), (width - mascots, height - arrows), key=min)
    return width / height


class Card(NamedTuple):
    """What stands over one maze, and the room that is left for it."""

    column: Column
    qr_codes: list[QrCode]
    rooms: list[Box]
    """To choose from: under the QR code, or beside it."""


class Sheet(NamedTuple):
    design: Design
    puzzles: Sequence[Puzzle]
    first_number: int
    """Of its first maze."""
    solved: bool
    place: int
    """In the book, from 0."""
    opening: str = ""
    """The book's first code. It decides which pair of mascots begins, and they take turns."""

    @property
    def slots(self) -> int:
        return self.design.solutions_per_page if self.solved else self.design.per_page

    @property
    def _turn(self) -> int:
        return crc32(self.opening.encode()) + self.first_number - 1

    def plan(self) -> Plan:
        design = self.design
        page = max(self._layouts(design.paper), key=_merit, default=None)
        if advice.may_turn(design):
            worth = _WORTH_TURNING_ONE if self.slots == 1 else _WORTH_TURNING_SEVERAL
            turned = max(self._layouts(design.paper[::-1]), key=_merit, default=None)
            if turned and (not page or _merit(turned) > _merit(page, worth)):
                page = turned
        if not page:
            remedies = advice.for_room(design, self.solved)
            raise DesignError("There is no room for the mazes. {advice}", advice=remedies)
        advice.refuse_the_useless(page, design)
        if not design.site or design.bare:
            return page
        return page._replace(
            links=[Link(figure.box, design.link_to(figure.code)) for figure in page.figures]
        )

    def head(self, area: Box) -> tuple[Column, Box]:
        """What the mazes of a page share, and the room under it. A single maze's card has it."""
        column = Column(self.design, area)
        if self.design.bare:
            return column, area
        if self.slots > 1:
            column.headline(self._title() or "Labyrint", 6)
            column.bottom += 1
            self._notes(column, [])
        return column, area._replace(height=area.height - _FOOT).below(column.bottom)

    def grids(self, body: Box) -> Iterator[list[Box]]:
        """Each way to divide the page into slots, with clear space between them."""
        between = min(max(min(body.width, body.height) / (22 if self.solved else 18), 6), 12)
        for columns in range(1, self.slots + 1):
            rows, odd = divmod(self.slots, columns)
            width = (body.width + between) / columns - between
            height = (body.height + between) / rows - between
            if not odd and min(width, height) >= _SMALLEST_ROOM:
                tops = [body.top + row * (height + between) for row in range(rows)]
                lefts = [body.left + column * (width + between) for column in range(columns)]
                yield [Box(left, top, width, height) for top in tops for left in lefts]

    def card(self, index: int, slot: Box) -> Card:
        design, puzzle, number = self.design, self.puzzles[index], self.first_number + index
        beside, qr_codes = slot, []
        if design.qr and design.site and not self.solved:
            qr_codes.append(qr_in(slot, design.link_to(puzzle.code), design))
            beside = slot._replace(width=qr_codes[0].with_quiet_zone.left - slot.left)
        column = Column(design, beside)
        if not design.bare:
            (self._sole_caption if self.slots == 1 else self._caption)(column, puzzle, number)
        under = slot.below(max([column.bottom, *(qr.with_quiet_zone.bottom for qr in qr_codes)]))
        return Card(column, qr_codes, list(dict.fromkeys([under, beside.below(column.bottom)])))

    def _layouts(self, size: tuple[float, float]) -> Iterator[Plan]:
        design, area = self.design, within_margins(self.design, size, self.place)
        if min(area.width, area.height) < 2 * _SMALLEST_ROOM:
            return
        head, body = self.head(area)
        if not design.bare:
            head.labels += [page_number(design, area, self.place), *_small_print(design, area)]
        upright = all(footprint(puzzle.code).upright for puzzle in self.puzzles)
        dpi = design.dpi or (USUAL_DPI if upright else CURVED_DPI)
        for slots in self.grids(body):
            cards = list(map(self.card, range(len(self.puzzles)), slots))
            if any(min(card.rooms[0][2:]) < _SMALLEST_ROOM for card in cards):
                continue
            figures = [
                max(
                    (figure_in(room, puzzle, design, self.solved, turn) for room in card.rooms),
                    key=lambda figure: figure.scale,
                )
                for turn, (puzzle, card) in enumerate(
                    zip(self.puzzles, cards, strict=True), self._turn
                )
            ]
            columns = [head, *(card.column for card in cards)]
            yield Plan(
                size,
                dpi,
                figures,
                pictures=[picture for column in columns for picture in column.pictures],
                labels=[label for column in columns for label in column.labels],
                lines=[line for column in columns for line in column.lines],
                qr_codes=[code for card in cards for code in card.qr_codes],
                bare=design.bare,
            )

    def _title(self) -> str:
        parts = [printable(self.design.title), tr("Solution") if self.solved else ""]
        return " – ".join(filter(None, parts))

    def _sole_caption(self, column: Column, puzzle: Puzzle, number: int) -> None:
        """The pupil's name is the headline, or in a bound book the number. Else the title is."""
        title, code = self._title(), puzzle.code
        numbered = self.design.bound and not puzzle.name
        headline = tr("No. {number}", number=number) if numbered else puzzle.name
        if headline and title:
            column.headline(title, 3 if numbered else 4.2)
        size = min(12, column.width / 9) if puzzle.name else min(7.5, column.width / 12)
        column.headline(headline or title or "Labyrint", size, puzzle.level, 4.2)
        # A picture's short name cannot be typed in, so it is not called a code.
        text = code.short_name if code.picture else tr("Maze code {code}", code=code)
        column.caption(text if numbered else _numbered(number, text), code, 3.5)
        column.rule(1.4)
        pair = pair_for(puzzle, self.design, self.solved, self._turn)
        self._notes(column, [Rule(None, tr(pair.task))] if pair else [])

    def _caption(self, column: Column, puzzle: Puzzle, number: int) -> None:
        code, size = puzzle.code, 3.8 if self.solved else 6 if puzzle.name else 4.4
        column.headline(puzzle.name or tr("No. {number}", number=number), size, puzzle.level, 3)
        text = _numbered(number, code.short_name) if puzzle.name else code.short_name
        column.caption(text, code, 2.9)
        column.rule(0.6)
        column.bottom += 1

    def _notes(self, column: Column, tasks: list[Rule]) -> None:
        if self.design.name_line and not self.solved:
            column.name_line(with_name=not all(puzzle.name for puzzle in self.puzzles))
        column.rules(tasks + rules_for([puzzle.code for puzzle in self.puzzles], self.solved))
        column.bottom += 1.5


def _numbered(number: int, text: str) -> str:
    return f"{tr('No. {number}', number=number)} · {text}"


def _merit(page: Plan, bonus: float = 1) -> tuple[float, float]:
    """QR codes that can be scanned come before large cells."""
    module = min([SAFE_MODULE, *(code.module for code in page.qr_codes)])
    return module, bonus * min(figure.scale for figure in page.figures)


def _small_print(design: Design, area: Box) -> list[Label]:
    """The site's address, beside the page number. It is left out where it could not be read."""
    text = design.site.removeprefix("https://").removesuffix("/")
    room = (area.width / 2 - 2 * _PAGE_NUMBER) * lettering.SLACK
    size = lettering.shrunk(text, max(_SITE, design.smallest_text), room)
    legible = text and size >= max(_SMALLEST_SITE, design.smallest_text)
    return [Label(text, area.left, area.bottom - 0.8, size)] if legible else []
