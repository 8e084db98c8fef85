"""What algorithms, levels, shapes and twists are called, and how a maze's figures read."""

from game.language.translation import later, tr
from mazecore import Code, Maze

ALGORITHMS = {"b": later("Backtracker"), "p": later("Prim"), "k": later("Kruskal")}
CHARACTERS = {
    "b": later("long corridors"),
    "p": later("many short dead ends"),
    "k": later("even and branching"),
}
LEVELS = {
    "starter": later("Starter"),
    "easy": later("Easy"),
    "medium": later("Medium"),
    "hard": later("Hard"),
    "expert": later("Expert"),
}
SHAPES = {
    "square": later("Square"),
    "hex": later("Hexagons"),
    "triangle": later("Triangles"),
    "circle": later("Circle"),
    "cat": later("Cat"),
    "fish": later("Fish"),
    "heart": later("Heart"),
    "house": later("House"),
    "rocket": later("Rocket"),
    "star": later("Star"),
    "tree": later("Tree"),
    "word": later("Word"),
}
TWISTS = {
    "loops": later("Loops"),
    "bridges": later("Bridges"),
    "keys": later("Keys"),
    "gems": later("Gems"),
    "dark": later("Darkness"),
    "minotaur": later("Minotaur"),
}


def size_of(code: Code) -> str:
    if code.family().two_sided:
        return f"{code.width}×{code.height}"
    return f"{tr(SHAPES[code.shape])} {code.width}"


def figures_of(maze: Maze) -> str:
    return tr("{steps} steps · {dead_ends} dead ends", steps=maze.steps, dead_ends=maze.dead_ends)
