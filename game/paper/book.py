"""Which pages a book has."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from game.paper.design import Design
from game.paper.puzzle import Puzzle
from game.paper.sheet import BookPage, Plan, Sheet
from mazecore import Code


@dataclass(frozen=True)
class Book:
    """The mazes, then their solutions. A page is laid out when it is asked for."""

    puzzles: Sequence[Puzzle]
    design: Design

    @cached_property
    def codes(self) -> list[Code]:
        return [puzzle.code for puzzle in self.puzzles]

    @property
    def maze_pages(self) -> int:
        return -(-len(self.puzzles) // self.design.per_page)

    def __len__(self) -> int:
        per_page = self.design.solutions_per_page
        return self.maze_pages + (-(-len(self.puzzles) // per_page) if per_page else 0)

    def __iter__(self) -> Iterator[BookPage]:
        return map(self.page, range(len(self)))

    def page(self, index: int) -> BookPage:
        return self.plan(index).page()

    def plan(self, index: int) -> Plan:
        solved = index >= self.maze_pages
        slots = self.design.solutions_per_page if solved else self.design.per_page
        first = (index - self.maze_pages * solved) * slots
        puzzles = self.puzzles[first : first + slots]
        return Sheet(self.design, puzzles, first + 1, solved, index).plan()
