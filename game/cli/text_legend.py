"""What stands in the cells of a maze drawn as text, and the lines that explain it."""

from collections.abc import Iterator

from game.language.translation import tr
from mazecore import Maze
from mazecore.itinerary import Stop, itinerary

KEYS = "abc"


def symbols_of(maze: Maze, with_solution: bool) -> dict[int, str]:
    """One or two characters for each cell that shows something."""
    symbols = dict.fromkeys(maze.solution if with_solution else (), "*")
    stops = itinerary(maze).stops if with_solution else []
    if stops or not maze.grid.upright:  # the gaps are hard to spot, or the route names them
        symbols |= {maze.entrance: "S", maze.exit: "E"}
    symbols |= dict.fromkeys(maze.gems, "$") | _names(maze, stops)
    # A letter alone would hide that the route passes.
    passed = set(maze.solution) if with_solution else ()
    if maze.minotaur is not None and symbols.get(maze.minotaur) != "M":
        symbols[maze.minotaur] = "M*" if maze.minotaur in passed else "M"
    return symbols | {door.key: letter for door, letter in zip(maze.doors, KEYS, strict=False)}


def legend_of(maze: Maze, with_solution: bool) -> Iterator[str]:
    if maze.bridges:
        yield tr("== and H are the rails of a bridge. A corridor passes straight under it.")
    if maze.doors:
        yield tr("a, b and c are keys. Each opens the door with its capital letter.")
    if maze.gems:
        yield tr("Each $ is a gem. The exit opens when you have all 3.")
    if maze.minotaur is not None:
        yield tr("M is the Minotaur. It takes a step towards you after 2 of every 3 moves.")
    if "dark" in maze.code.twists:
        yield tr("In the game, this maze is dark.")
    if with_solution and (stops := itinerary(maze).stops):
        names = _names(maze, stops)
        order = [names[cell] + f" (x{times})" * (times > 1) for cell, _, times in stops]
        yield tr(
            "Take the shortest way along * to each in turn: {stops}",
            stops=" > ".join(["S", *order, "E"]),
        )
        if any(stop.times > 1 for stop in stops):
            yield tr("(x3) means: take that last step there and back, 3 times in all.")


def _names(maze: Maze, stops: list[Stop]) -> dict[int, str]:
    """What has a letter keeps it. Gems and other stops are numbered as they are reached."""
    lettered = {maze.entrance: "S", maze.exit: "E", maze.minotaur: "M"}
    lettered |= {door.key: letter for door, letter in zip(maze.doors, KEYS, strict=False)}
    cells = list(dict.fromkeys(stop.cell for stop in stops))
    gems = [cell for cell in cells if cell in maze.gems]
    others = [cell for cell in cells if cell not in lettered and cell not in gems]
    return (
        {cell: lettered[cell] for cell in cells if cell in lettered}
        | {cell: f"${number}" for number, cell in enumerate(gems, 1)}
        | {cell: str(number) for number, cell in enumerate(others, 1)}
    )
