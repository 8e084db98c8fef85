"""Draws a maze of any shape in plain ASCII."""

from itertools import pairwise

from mazecore import Maze, drawing
from mazecore.geometry import Point, between

# Characters across and down for one maze unit. Slanted walls need more to be legible.
_UPRIGHT_SCALE, _SLANTED_SCALE = (3, 2), (7, 3.4642)

Canvas = dict[tuple[int, int], str]


def text_picture(maze: Maze, with_solution: bool) -> str:
    grid = maze.grid
    across, down = _UPRIGHT_SCALE if grid.upright else _SLANTED_SCALE
    canvas: Canvas = {}

    def scaled(point: Point) -> Point:
        return point[0] * across, point[1] * down

    for wall in drawing.walls(maze):
        for start, end in pairwise(map(scaled, wall.points(tolerance=0.03))):
            _plot(canvas, start, end)
    if grid.upright:
        for corner in (point for side in grid.sides for point in side.stroke.points()):
            canvas[_place(scaled(corner))] = "+"

    marks = dict.fromkeys(maze.solution, "*") if with_solution else {}
    if not grid.upright:
        marks |= {maze.entrance: "S", maze.exit: "E"}
    for cell, mark in marks.items():
        x, y = scaled(grid.centres[cell])
        canvas[_place((x - 0.5 * grid.upright, y))] = mark

    rows, columns = (max(place[axis] for place in canvas) + 1 for axis in (0, 1))
    return "\n".join(
        "".join(canvas.get((row, column), " ") for column in range(columns)).rstrip()
        for row in range(rows)
    )


def _place(point: Point) -> tuple[int, int]:
    return int(point[1] + 0.5), int(point[0] + 0.5)


def _plot(canvas: Canvas, start: Point, end: Point) -> None:
    run, rise = end[0] - start[0], end[1] - start[1]
    if abs(rise) < 0.2 * abs(run):
        char = "-"
    elif abs(run) < 0.6 * abs(rise):
        char = "|"
    else:
        char = "\\" if run * rise > 0 else "/"
    steps = max(round(abs(run)), round(abs(rise)), 1)
    for step in range(steps + 1):
        canvas[_place(between(start, end, step / steps))] = char
