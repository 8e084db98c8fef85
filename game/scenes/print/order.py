"""What the print scene has been asked for."""

import os
from dataclasses import dataclass, field

from game.paper import design
from game.paper.layout import Book
from game.rounds.fresh import numbers_from
from mazecore import Code
from mazecore.making import levels
from mazecore.work import Work


@dataclass(frozen=True)
class Order:
    code: Code
    paper: str
    solutions_per_page: int
    fresh: bool = False
    """A set of new mazes, instead of the one with `code`."""
    count: int = 30
    level: str = ""
    """Empty for mazes of the same size and algorithm as `code`."""
    per_page: int = 1
    title: str = ""
    name_line: bool = False
    wall: float | None = None
    margin: float = design.Design.margin
    gutter: bool = False
    seed: str = field(default_factory=lambda: os.urandom(16).hex())
    """Fixed, so that what is saved is the set that was previewed."""

    @property
    def wish(self) -> levels.Wish | None:
        if not self.fresh:
            return None
        return levels.Wish(
            self.code, self.count, levels.levels_named(self.level) if self.level else ()
        )

    @property
    def mazes(self) -> int:
        return self.count if self.fresh else 1

    @property
    def pages(self) -> int:
        return len(self.book([self.code] * self.mazes))

    def codes(self) -> Work[list[Code]]:
        wish = self.wish
        return (yield from levels.choose(wish, numbers_from(self.seed))) if wish else [self.code]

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
        )
        return Book(codes, page_design)
