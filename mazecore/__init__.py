"""Perfect mazes that a short code names for ever.

>>> import mazecore
>>> maze = mazecore.build("b4x4-a")
>>> maze.solution
(0, 1, 2, 6, 10, 9, 8, 12, 13, 14, 15)

The names in `__all__` keep working in every later release. The submodules are internal.
"""

from mazecore.codes.code import Code
from mazecore.codes.reader import read_code
from mazecore.making.building import build
from mazecore.making.difficulty import score
from mazecore.maze import Maze
from mazecore.problem import CodeError

__all__ = ["Code", "CodeError", "Maze", "build", "read_code", "score"]
