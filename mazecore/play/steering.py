"""Turns a direction or a pencil's position into cells, on any grid."""

from math import dist

from mazecore.geometry import Heading, Point, degrees_apart, towards
from mazecore.maze import Maze

# Just over the 60° between a hexagon's sides, and well short of a square's 90°.
_WIDEST_MISS = 62

_PENCIL_CELLS_AHEAD = 3
_PENCIL_REACH = 1.1
# The pencil must be clearly nearer the new cell, or a cut corner would stray into a side passage.
_PENCIL_GAIN = 0.35


def passage_towards(
    maze: Maze, cell: int, direction: Point, came_from: int | None = None
) -> int | None:
    """The open neighbour nearest to a direction, if one is near.

    Of two that are equally near, it is the one that does not lead back; failing that, neither.
    """
    centres = maze.grid.centres
    misses = {
        other: round(degrees_apart(direction, towards(centres[cell], centres[other])), 3)
        for other in maze.links[cell]
    }
    least = min(misses.values())
    nearest = [other for other, miss in misses.items() if miss == least <= _WIDEST_MISS]
    if len(nearest) > 1 and came_from in nearest:
        nearest.remove(came_from)
    return nearest[0] if len(nearest) == 1 else None


def headings_from(maze: Maze, cell: int) -> dict[int, Heading]:
    """For each passage, the straightest of the grid's headings that takes it."""
    centres, best = maze.grid.centres, {}
    taken = [(passage_towards(maze, cell, heading.value), heading) for heading in maze.grid.compass]
    for other in maze.links[cell]:
        direction = towards(centres[cell], centres[other])
        misses = {h: degrees_apart(h.value, direction) for onward, h in taken if onward == other}
        best[other] = min(misses, key=misses.__getitem__)
    return best


def corridor(maze: Maze, cell: int, first: int) -> list[int]:
    """The cells from `first` round the bends to a junction, dead end, entrance or exit."""
    cells = [cell, first]
    while len(maze.links[cells[-1]]) == 2 and cells[-1] not in (maze.entrance, maze.exit):
        cells += [other for other in maze.links[cells[-1]] if other != cells[-2]]
    return cells[1:]


def follow_pencil(maze: Maze, cell: int, pencil: Point) -> list[int]:
    """The few cells that bring the player to a pencil, each nearer to it than the last."""

    def gap(route: list[int]) -> float:
        return dist(maze.grid.centres[route[-1]], pencil)

    routes = [[cell]]
    for route in routes:
        if len(route) <= _PENCIL_CELLS_AHEAD and route[-1] != maze.exit:
            longer = ([*route, other] for other in maze.links[route[-1]])
            routes += [onward for onward in longer if gap(onward) < gap(route)]
    best = min(routes, key=gap)
    return best[1:] if gap(best) < min(_PENCIL_REACH, gap([cell]) - _PENCIL_GAIN) else []
