"""What maze a file holds, for `labyrint solve` and for a file dropped on the window."""

from io import BytesIO
from typing import NamedTuple

from game.host import Imaging
from game.language.decoding import read_text
from game.paper.origin import HEAD_BYTES, first_code
from mazecore import Code
from mazecore.formats.floor import GOAL, Floor
from mazecore.formats.typed import read_grid
from mazecore.work import Work

MOST_BYTES = 48_000_000


class Reading(NamedTuple):
    maze: Floor | Code
    how: str
    """One line that tells what was inferred, or nothing."""


def read_maze_file(data: bytes, imaging: Imaging, *, to_watch: bool = False) -> Work[Reading]:
    yield 0
    if code := first_code(data[:HEAD_BYTES]):
        return Reading(code, "")
    grid = read_grid(read_text(BytesIO(data)), needs_start=not to_watch)
    bits = {-grid.width: 1, -1: 2, 1: 4, grid.width: 8}
    ways = bytes(
        sum(bits[other - cell] for other in grid.neighbours(cell)) + GOAL * (cell in grid.goals)
        for cell in range(len(grid.symbols))
    )
    return Reading(Floor(grid.width, ways, grid.entrance, grid.symbols), "")
