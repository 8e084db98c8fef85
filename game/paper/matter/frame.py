"""A maze that runs round a page, from a hero in one corner to its goal in the other."""

from itertools import product
from typing import NamedTuple

from game.paper import mascots
from game.paper.design import Design
from game.paper.page import Box, Disc, Drawing, Path, Shape
from mazecore import Code, Maze, drawing
from mazecore.codes.rng import Stream
from mazecore.geometry import Heading
from mazecore.grids.square import CutOutGrid
from mazecore.making.generators import backtracker

# As shares of the width: the maze's sides, its top and bottom, and a corner with a picture.
_SIDE, _END, _CORNER = 0.12, 0.26, 0.2


class Frame(NamedTuple):
    pictures: list[Drawing]
    inside: Box


def framed(area: Box, design: Design, columns: int, pair: int, solved: bool = False) -> Frame:
    unit = min(area.width, area.height) / columns
    wall = max(unit * 0.08, design.finest_line)
    outline = wall * 2.2
    cell = unit - outline / columns
    across, down = (round(length - outline, 6) / cell + 1e-6 for length in area[2:])
    across, down = int(across), int(down)
    side, end, corner = (max(round(columns * share), 2) for share in (_SIDE, _END, _CORNER))
    left = area.left + (area.width - across * cell) / 2
    top = area.top + (area.height - down * cell) / 2

    maze = _maze(across, down, side, end, corner)
    walls = drawing.walls_apart(maze)
    shapes: list[Shape] = [
        Path(walls.inner, wall / cell, upright=True),
        Path(walls.outline, outline / cell, upright=True),
    ]
    if solved:
        shapes += (Disc(dot, 0.15) for dot in drawing.route_dots(maze.grid, maze.solution))

    hero, goal, _ = mascots.PAIRS[pair % len(mascots.PAIRS)]
    size = (corner - 0.25) * cell - outline
    far = left + across * cell - size, top + down * cell - size
    line = max(size * 0.022, design.finest_line)
    pictures = [
        Drawing("frame", "", area, (left, top), cell, shapes),
        mascots.drawn(hero, Box(left, top, size, size), line),
        mascots.drawn(goal, Box(*far, size, size), line),
    ]
    width, height = (across - 2 * side) * cell, (down - 2 * end) * cell
    hole, padding = Box(left + side * cell, top + end * cell, width, height), width * 0.05
    return Frame(pictures, inset(hole, padding))


def inset(box: Box, by: float) -> Box:
    return Box(box.left + by, box.top + by, box.width - 2 * by, box.height - 2 * by)


def _maze(across: int, down: int, side: int, end: int, corner: int) -> Maze:
    places = set(product(range(down), range(across)))
    places -= set(product(range(end, down - end), range(side, across - side)))
    places -= set(product(range(corner), repeat=2))
    places -= set(product(range(down - corner, down), range(across - corner, across)))
    grid = CutOutGrid(places)
    grid.entrance = grid.places.index((corner // 2, corner))
    grid.exit = grid.places.index((down - 1 - corner // 2, across - 1 - corner))
    grid.entrance_faces, grid.exit_faces = Heading.LEFT, Heading.RIGHT
    links: list[list[int]] = [[] for _ in places]
    for cell, onward, _ in backtracker(grid.neighbours, Stream("frame")):
        links[cell].append(onward)
        links[onward].append(cell)
    # No code names this shape, so any without twists stands in.
    return Maze(Code("b", 4, 4, "0"), tuple(tuple(sorted(each)) for each in links), grid)
