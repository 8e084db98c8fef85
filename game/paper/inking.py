"""Builds a figure's maze, and turns it into flat shapes."""

from collections.abc import Iterator
from functools import lru_cache

from game.paper import corridors, lanes
from game.paper.figure import Figure, has_lanes
from game.paper.page import Disc, Drawing, Path, Polygon, Shape
from mazecore import Code, Maze, build, drawing, marks
from mazecore.geometry import Stroke
from mazecore.marks import Mark, Role

_ARROW_REACH = 2


def inked(figure: Figure) -> Drawing:
    kind = "solution" if figure.solved else "maze"
    shapes = list(_shapes(*_built(figure.code), figure))
    return Drawing(kind, str(figure.code), figure.box, figure.origin, figure.scale, shapes)


@lru_cache(maxsize=1)  # a single maze is followed by its solution
def _built(code: Code) -> tuple[Maze, list[Stroke]]:
    maze = build(code)
    return maze, corridors.walls(maze) if "bridges" in code.twists else drawing.walls(maze)


def pictured(mark: Mark) -> Iterator[Polygon]:
    solid, cut = marks.glyph(mark)
    yield from (Polygon(mark.placed(outline)) for outline in solid)
    yield from (Polygon(mark.placed(outline), white=True) for outline in cut)


def _shapes(maze: Maze, walls: list[Stroke], figure: Figure) -> Iterator[Shape]:
    grid, millimetre = maze.grid, 1 / figure.scale
    wall = figure.wall * millimetre
    star = marks.ends(grid)[1]
    things = [mark for mark in marks.of_twists(maze) if mark.role is not Role.BRIDGE]
    if bridged := "bridges" in maze.code.twists:
        star, *things = map(corridors.fitted, (star, *things))
    start = marks.entrance(grid.centres[grid.entrance])._replace(radius=0.22)
    things = [_legible(mark, millimetre) for mark in things]
    start, star, *things = marks.kept_apart([start, star, *things])

    signs: list[Shape] = []
    if figure.solved and has_lanes(maze.code):
        spots = [mark.at for mark in (start, star, *things)]
        line, signs = lanes.solution(maze, spots, millimetre)
        yield from line
    elif figure.solved:
        radius = min(0.19 * grid.clearance, 1.6 * millimetre)
        yield from (Disc(dot, radius) for dot in drawing.route_dots(grid, maze.solution))
    if maze.minotaur is not None:
        yield from _board(maze, millimetre, figure.solved)
    for mark in things:
        yield from _backing(mark, wall)

    # After all that is white, which must not make a gap in a wall.
    yield Path(walls, wall, grid.upright and not bridged, "walls")
    if bridged:
        yield Path(corridors.rails(maze), min(wall * 2.2, wall + 0.08), kind="rails")
    yield Disc(start.at, start.radius)
    arrows = marks.arrows(grid, figure.arrow * millimetre / _ARROW_REACH, _ARROW_REACH)
    for mark in (star, *arrows, *things):
        yield from pictured(mark)
    yield from signs


def _legible(mark: Mark, millimetre: float) -> Mark:
    """In small cells a mark grows until it touches the walls."""
    return mark._replace(radius=min(max(mark.radius, 1.7 * millimetre), 1.25 * mark.radius))


def _board(maze: Maze, millimetre: float, solved: bool) -> Iterator[Disc]:
    """Dots joined by trails, so that a player with coins can tell what one move is."""
    grid = maze.grid
    radius = min(0.09, 1.1 * millimetre)
    yield from (Disc(centre, radius * (0.5 if solved else 1)) for centre in grid.centres)
    for cell, onward in () if solved else maze.passages:
        way = grid.way(cell, onward)
        in_the_open = onward in grid.neighbours[cell]
        for share in (0.26, 0.42, 0.58, 0.74) if in_the_open else (0.13, 0.21, 0.79, 0.87):
            yield Disc(drawing.along(way, share), radius * 0.27)


def _backing(mark: Mark, wall: float) -> Iterator[Shape]:
    """White sets a mark off from the lines and dots under it. A door also has its bar."""
    if mark.side:
        yield Path([mark.side], max(wall * 0.5, 0.03), kind="door")
        halo = mark._replace(radius=mark.radius * 1.15)
        yield Polygon(halo.placed(marks.glyph(mark).solid[0]), white=True)
    else:
        yield Disc(mark.at, mark.radius * 0.8, white=True)
