"""A maze as a grid of blocks, as game levels and `read_grid` take it."""

from mazecore.maze import Maze
from mazecore.problem import ProblemError


class BlocksError(ProblemError, ValueError):
    """Blocks cannot show this maze."""


def as_blocks(maze: Maze) -> str:
    """The cell in row r and column c is the block in row 2r + 1 and column 2c + 1."""
    grid = maze.grid
    if not grid.upright:
        raise BlocksError("Blocks need square cells. Choose another shape, or leave out --blocks.")
    if set(maze.code.twists) - {"loops"}:
        raise BlocksError("Blocks can show no twist but loops. Use --json, or leave out --blocks.")
    width, height = (2 * int(side) + 1 for side in grid.extent)
    rows = [["#"] * width for _ in range(height)]

    def put(symbol: str, a: int, b: int) -> None:
        (ax, ay), (bx, by) = grid.centres[a], grid.centres[b]
        rows[int(ay + by)][int(ax + bx)] = symbol

    for cell, others in enumerate(maze.links):
        for other in (cell, *others):
            put(".", cell, other)
    put("S", maze.entrance, maze.entrance)
    put("E", maze.exit, maze.exit)
    return "\n".join(map("".join, rows))
