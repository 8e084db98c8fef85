"""Builds a figure's maze, and turns it into flat shapes."""

from collections.abc import Iterator

from game.paper.figure import Figure
from game.paper.page import Disc, Drawing, Path, Polygon, Shape
from mazecore import build, drawing, marks


def inked(figure: Figure) -> Drawing:
    kind = "solution" if figure.solved else "maze"
    shapes = list(_shapes(figure))
    return Drawing(kind, str(figure.code), figure.box, figure.origin, figure.scale, shapes)


def _shapes(figure: Figure) -> Iterator[Shape]:
    maze, millimetre = build(figure.code), 1 / figure.scale
    grid = maze.grid
    yield Path(drawing.walls(maze), figure.wall * millimetre, grid.upright, "walls")
    arrows = marks.arrows(grid, figure.arrow * millimetre / marks.ARROW_REACH)
    for mark in (marks.ends(grid)[1], *arrows):
        yield from (Polygon(mark.placed(outline)) for outline in marks.glyph(mark).solid)
    yield Disc(grid.centres[grid.entrance], 0.22)
    if figure.solved:
        radius = min(0.19 * grid.clearance, 1.6 * millimetre)
        yield from (Disc(dot, radius) for dot in drawing.route_dots(grid, maze.solution))
