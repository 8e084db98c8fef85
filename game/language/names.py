"""What algorithms, levels, shapes and twists are called, and how a maze's figures read."""

from game.language.translation import later, tr
from mazecore import Code, Maze, read_code
from mazecore.making.levels import Level, level_met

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
    "picture": later("Picture"),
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
    if code.picture or code.family().two_sided:
        return f"{code.width}×{code.height}"
    return f"{tr(SHAPES[code.shape])} {code.width}"


def figures_of(maze: Maze) -> str:
    return tr("{steps} steps · {dead_ends} dead ends", steps=maze.steps, dead_ends=maze.dead_ends)


def copied(text: str) -> str:
    """Of a code, a link or a challenge."""
    if (code := read_code(text)).picture:
        return tr("Copied, with the whole code of {name}.", name=code.short_name)
    return tr("Copied: {text}", text=text)


def level_warning(code: Code, level: Level, name: str = "") -> str:
    """Empty unless a picture code cannot meet the level. `name` is what its letters spell."""
    met = level_met(code, level)
    values = {"level": tr(LEVELS[level.name]), "met": tr(LEVELS[met.name]), "name": name}
    if met is level:
        return ""
    if met.cells.start < level.cells.start:
        return tr(
            "This shape is too slender for the level {level}. The hardest that it allows is {met}."
            " Choose that, or a broader shape.",
            **values,
        )
    if name:
        return tr(
            "{name} is too long for the level {level}. The easiest that it allows is {met}."
            " Choose that, or use a shorter name or the initials.",
            **values,
        )
    return tr(
        "This shape has too much detail for the level {level}. The easiest that it allows is {met}."
        " Choose that, or a simpler and bolder shape.",
        **values,
    )
