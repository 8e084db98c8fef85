"""What the print scene has been asked for."""

import os
from dataclasses import dataclass, field
from enum import Enum, auto

from game.paper import design
from game.paper.book import Book
from game.paper.puzzle import as_wished
from game.rounds import journey
from game.rounds.fresh import numbers_from
from mazecore import Code
from mazecore.making import levels
from mazecore.work import Work


class Source(Enum):
    THIS_MAZE = auto()
    NEW_SET = auto()
    JOURNEY = auto()


@dataclass(frozen=True)
class Order:
    code: Code
    paper: str
    solutions_per_page: int
    source: Source = Source.THIS_MAZE
    count: int = 30
    level: str = ""
    """Empty for mazes of the same size and algorithm as `code`."""
    per_page: int = 1
    title: str = ""
    name_line: bool = False
    wall: float | None = None
    margin: float = design.Design.margin
    gutter: bool = False
    site: str = ""
    seed: str = field(default_factory=lambda: os.urandom(16).hex())
    """Fixed, so that what is saved is the set that was previewed."""

    @property
    def wish(self) -> levels.Wish | None:
        if self.source is not Source.NEW_SET:
            return None
        chosen = levels.levels_named(self.level) if self.level else ()
        return levels.Wish(self.code, self.count, chosen, tricky=True)

    @property
    def contents(self) -> object:
        """The same for orders that hold the same mazes."""
        return self.source, self.code, self.wish

    @property
    def mazes(self) -> int:
        return {Source.NEW_SET: self.count, Source.JOURNEY: journey.STOPS}.get(self.source, 1)

    @property
    def pages(self) -> int:
        return len(self.book([self.code] * self.mazes))

    def known_codes(self) -> list[Code]:
        """Those that need no dealing, and so may have been played."""
        if self.source is Source.JOURNEY:
            return list(journey.codes())
        return [self.code] if self.source is Source.THIS_MAZE else []

    def codes(self) -> Work[list[Code]]:
        if wish := self.wish:
            return (yield from levels.choose(wish, numbers_from(self.seed)))
        return self.known_codes()

    def book(self, codes: list[Code]) -> Book:
        page_design = design.Design(
            paper=design.read_paper(self.paper),
            per_page=self.per_page,
            solutions_per_page=self.solutions_per_page,
            title=design.read_title(self.title),
            name_line=self.name_line,
            wall=self.wall,
            margin=self.margin,
            gutter=design.BOOK_GUTTER * self.gutter,
            site=self.site,
        )
        return Book(as_wished(codes, self.wish), page_design)
