"""A maze being carved."""

from collections.abc import Sequence
from itertools import islice, takewhile

from game.language import names
from game.language.translation import later, tr
from game.scenes.learn.lesson import Lesson
from game.ui.layers import Face
from game.ui.theme import Theme, hue, mix
from mazecore import Maze
from mazecore.making.building import carve

_EXPLANATIONS = {
    "b": later("It walks on at random. The coloured stack is its way back from a dead end."),
    "p": later("It grows from one cell, by a random cell of the coloured frontier at a time."),
    "k": later("It opens random walls between two sets. Each set has its own colour."),
}
_GOLDEN_TURN = 0.618034


class Building(Lesson):
    """Shows the cells that the algorithm holds: a stack, or a frontier."""

    def __init__(self, maze: Maze) -> None:
        super().__init__(maze.grid)
        self.code = code = maze.code
        self.title = names.ALGORITHMS[code.algorithm]
        self.explanation = _EXPLANATIONS[code.algorithm]
        self._maze, self._total = maze, len(maze.passages)
        self.passages: set[tuple[int, int]] = set()
        self._steps = carve(code)
        self._carved: set[int] = set()
        self._held: set[int] = set()

    def advance(self, steps: int) -> list[int]:
        changed: list[int] = []
        held: Sequence[int] = ()
        for a, b, held in islice(self._steps, steps):
            self.passages.add((min(a, b), max(a, b)))
            self._carved |= {a, b}
            self.head = b
            changed += [*self._after_step(held), a, b]
        self.done = len(self.passages) == self._total
        if self.done:
            self.head, held = None, ()
        return self._after_steps(held) + changed

    def _after_step(self, held: Sequence[int]) -> list[int]:
        return []

    def _after_steps(self, held: Sequence[int]) -> list[int]:
        before, self._held = self._held, set(held)
        return list(before ^ self._held)

    def face(self, theme: Theme, cell: int) -> Face:
        if cell in self._held:
            return mix(theme.ground, theme.trail_far, 0.8), ""
        return theme.ground if cell in self._carved else mix(theme.ground, theme.wall, 0.3), ""

    def wall_between(self, cell: int, beyond: int) -> bool:
        return (cell, beyond) not in self.passages

    def figures(self) -> str:
        if self.done:
            return names.figures_of(self._maze)
        return tr("Passages: {count} of {total}", count=len(self.passages), total=self._total)


class BuildingSets(Building):
    """Gives each set a colour. A set is known by its first cell."""

    def __init__(self, maze: Maze) -> None:
        super().__init__(maze)
        self._set_of: dict[int, int] = {}

    def _after_step(self, held: Sequence[int]) -> list[int]:
        moved = list(takewhile(lambda cell: self._set_of.get(cell) != held[0], reversed(held)))
        self._set_of |= dict.fromkeys(moved, held[0])
        return moved

    def _after_steps(self, held: Sequence[int]) -> list[int]:
        return []

    def face(self, theme: Theme, cell: int) -> Face:
        if cell not in self._set_of:
            return super().face(theme, cell)
        return mix(theme.ground, hue(self._set_of[cell] * _GOLDEN_TURN), 0.62), ""


def building(maze: Maze) -> Building:
    """Of a maze without twists, which is all that its algorithm's steps make."""
    return (BuildingSets if maze.code.algorithm == "k" else Building)(maze)
