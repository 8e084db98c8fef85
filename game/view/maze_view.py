"""A maze in a viewport, with its entrance and exit, and ways to draw on top of it."""

from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from game.ui.theme import Theme, mix
from game.view import sprites
from game.view.camera import Camera
from game.view.canvas import Canvas
from game.view.glider import Glider
from game.view.ink import trail_colour
from game.view.tiles import Tiles
from mazecore import Maze, drawing
from mazecore.geometry import Point

_BEADS, _MS_PER_CELL = 14, 420


class MazeView:
    def __init__(self, maze: Maze, whole: bool = True) -> None:
        self.maze = maze
        self.camera = Camera(maze.grid, whole)
        self.tiles = Tiles(maze)

    def radius(self, share: float, least: int = 1) -> int:
        """In pixels, as a share of a corridor's width."""
        return max(least, round(self.camera.scale * self.maze.grid.clearance * share))

    @property
    def dot_radius(self) -> int:
        return self.radius(0.33, least=3)

    def stamp(self, surface: pygame.Surface, sprite: pygame.Surface, point: Point) -> None:
        surface.blit(sprite, sprite.get_rect(center=self.camera.to_screen(point)))

    @contextmanager
    def drawn(self, surface: pygame.Surface, theme: Theme, pulse: float = 0) -> Iterator[None]:
        """Draws the maze. Whatever the block then draws stays inside the viewport."""
        surface.set_clip(self.camera.viewport)
        self.tiles.draw(surface, self.camera, theme)
        grid = self.maze.grid
        for gate, colour, sign in zip(
            grid.gates, (theme.entrance, theme.exit), (-1, 1), strict=False
        ):
            direction = (sign * gate.outwards[0], sign * gate.outwards[1])
            self.stamp(
                surface, sprites.arrow(colour, self.radius(0.3, 3), direction), gate.outside(0.42)
            )
        self.stamp(
            surface, sprites.entrance(theme, self.radius(0.37, 2)), grid.centres[grid.entrance]
        )
        star = self.radius((0.34 if grid.exit_faces else 0.7) * (1 + 0.2 * pulse), least=4)
        self.stamp(surface, sprites.exit_star(theme, star), grid.centres[grid.exit])
        yield
        surface.set_clip(None)

    def draw_dot(
        self, surface: pygame.Surface, theme: Theme, glider: Glider, nudge: Point = (0, 0)
    ) -> None:
        """With the last piece of its trail, which is too new to be in the tiles."""
        way, camera = glider.way, self.camera
        if len(way) > 1:
            canvas = Canvas(surface, camera.origin, camera.scale, 1, self.maze.grid.upright)
            colour = trail_colour(theme, int(glider.depth) + 1)
            canvas.stroke(canvas.place([way]), colour, self.tiles.widths.trail)
        x, y = way[-1]
        self.stamp(
            surface,
            sprites.dot(theme, self.dot_radius, glider.facing),
            (x + nudge[0], y + nudge[1]),
        )

    def draw_flow(self, surface: pygame.Surface, theme: Theme, glider: Glider, now: float) -> None:
        """Beads of light that run along the trail towards the dot, growing as they near it."""
        share, last = now / _MS_PER_CELL % 1, int(glider.depth)
        colour = mix(theme.trail, theme.dot, 0.85)
        for depth in range(max(last - _BEADS, 0), last):
            nearness = 1 - (glider.depth - depth - share) / (_BEADS + 1)
            if radius := round(self.tiles.widths.trail * 0.34 * nearness):
                way = self.maze.grid.way(*glider.path[depth : depth + 2])
                self.stamp(surface, sprites.disc(colour, radius), drawing.along(way, share))
