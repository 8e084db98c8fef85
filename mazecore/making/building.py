"""From a code to its maze."""

from collections.abc import Iterator

from mazecore.codes.code import Code
from mazecore.codes.reader import read_code
from mazecore.codes.rng import Stream
from mazecore.making.generators import GENERATORS, Step
from mazecore.maze import Maze


def carve(code: Code) -> Iterator[Step]:
    """The steps that build a code's maze. `build` drains them; an animation takes its time."""
    return GENERATORS[code.algorithm](code.grid().neighbours, Stream(str(code)))


def build(code: Code | str) -> Maze:
    """The maze of a code, or of any text that holds one. Raises `CodeError` without one."""
    if isinstance(code, str):
        code = read_code(code)
    grid = code.grid()
    links: list[list[int]] = [[] for _ in grid.neighbours]
    for a, b, _ in carve(code):
        links[a].append(b)
        links[b].append(a)
    for others in links:
        others.sort()
    return Maze(code, tuple(map(tuple, links)), grid)
