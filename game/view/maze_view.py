"""A maze in a viewport, with its marks, a trail and a route, and ways to draw on top of it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise

from game.ui.layers import MazeLayer, Widths, trail_colour, trail_shade
from game.ui.look import Look
from game.ui.sprite import Sprite
from game.ui.theme import mix
from game.view import sprites
from game.view.camera import Camera
from game.view.dots import DotLook
from game.view.glider import Glider, shared_length
from mazecore import Maze, drawing, marks
from mazecore.geometry import Point
from mazecore.marks import Role

_BEADS, _MS_PER_CELL = 14, 420
_LEAST_RADIUS = {Role.ENTRANCE: 2, Role.EXIT: 4}


class MazeView:
    def __init__(self, maze: Maze, whole: bool = True, dot: DotLook = sprites.dot) -> None:
        self.maze, self.dot = maze, dot
        grid = maze.grid
        self.camera = Camera(grid, whole)
        self.layer = MazeLayer(grid)
        self._marks = [*marks.arrows(grid), *marks.ends(grid)]
        self._trail = [maze.entrance]
        # A slanted line can take as long to draw as it is long, however little of it is in view.
        for index, wall in enumerate(drawing.walls(maze, joined=grid.upright)):
            self.layer.walls.add(index, wall.points())

    def set_trail(self, trail: list[int]) -> None:
        if trail == self._trail:
            return
        shared = shared_length(self._trail, trail)
        for depth in range(shared, len(self._trail)):
            self.layer.trail.remove((depth, 0))
        for depth in range(shared, len(trail)):
            self.layer.trail.add(
                (depth, 0), self.maze.grid.way(*sorted(trail[depth - 1 : depth + 1]))
            )
        self._trail = list(trail)

    def set_route(self, cells: Sequence[int]) -> None:
        """The solution, or a hint: one dash for each step."""
        dashes = self.layer.dashes
        steps = {(a, b, 0) if a < b else (b, a, 0) for a, b in pairwise(cells)}
        for step in dashes.lines.keys() - steps:
            dashes.remove(step)
        for step in steps - dashes.lines.keys():
            way = self.maze.grid.way(*step[:2])
            dashes.add(step, [drawing.along(way, 0.3), *way[1:-1], drawing.along(way, 0.7)])

    def radius(self, share: float, least: int = 1) -> int:
        """In pixels, as a share of a corridor's width."""
        return max(least, round(self.camera.scale * self.maze.grid.clearance * share))

    @property
    def dot_radius(self) -> int:
        return self.radius(0.33, least=3)

    def stamp(self, look: Look, sprite: Sprite, radius: int, point: Point) -> None:
        look.painter.stamp(sprite, radius, [self.camera.to_screen(point)])

    @contextmanager
    def drawn(self, look: Look, pulse: float = 0) -> Iterator[None]:
        """Draws the maze. Whatever the block then draws stays inside the viewport."""
        with look.painter.clipped(self.camera.viewport):
            look.painter.maze(self.layer, self.camera.framing, look.theme)
            for mark in self._marks:
                size = mark.radius * (1 + 0.2 * pulse * (mark.role is Role.EXIT))
                radius = self.radius(size, _LEAST_RADIUS.get(mark.role, 3))
                self.stamp(look, sprites.of_mark(look.theme, mark), radius, mark.at)
            yield

    def draw_dot(self, look: Look, at: Point, facing: Point = (0, 0)) -> None:
        radius = self.dot_radius
        self.stamp(look, self.dot(look.theme, sprites.gaze(facing, radius)), radius, at)

    def draw_trail_end(self, look: Look, glider: Glider) -> None:
        """The last piece, which is too new to be in the layer."""
        if len(way := glider.way) > 1:
            colour = trail_colour(look.theme, trail_shade(len(self._trail)))
            look.painter.stroke(list(map(self.camera.to_screen, way)), colour, self._trail_width)

    def draw_flow(self, look: Look, now: float) -> None:
        """Beads of light that run along the trail towards the dot, growing as they near it."""
        share, last = now / _MS_PER_CELL % 1, len(self._trail) - 1
        bead = sprites.disc(mix(look.theme.trail, look.theme.dot, 0.85), "bead")
        largest = self._trail_width * 0.34
        for depth in range(max(last - _BEADS, 0), last):
            if radius := round(largest * (1 - (last - depth - share) / (_BEADS + 1))):
                way = self.maze.grid.way(*self._trail[depth : depth + 2])
                self.stamp(look, bead, radius, drawing.along(way, share))

    @property
    def _trail_width(self) -> int:
        return Widths.at(self.camera.scale, self.maze.grid.clearance).trail
