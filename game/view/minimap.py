"""The whole maze in a corner, while part of it is out of view."""

from collections.abc import Sequence

import pygame

from game.ui.look import Look
from game.ui.theme import mix
from game.view import sprites
from game.view.camera import Camera
from game.view.canvas import Canvas, shrink
from mazecore.geometry import Point
from mazecore.grids.base import OUTSIDE

_PADDING = 8


class Minimap:
    def __init__(self, camera: Camera, look: Look) -> None:
        self._camera, self.look = camera, look
        grid = camera.grid
        side = min(look.px(170), min(look.window.size) // 4)
        self._scale = side / max(grid.extent)
        self._pad = look.px(_PADDING)
        size = [round(length * self._scale) + 2 * self._pad for length in grid.extent]
        self._cells = [self._place(centre) for centre in grid.centres]

        large = pygame.Surface([2 * length for length in size])
        large.fill(look.theme.panel)
        canvas = Canvas(large, (self._pad, self._pad), self._scale, 2, upright=False)
        floor = mix(look.theme.panel, look.theme.wall, 0.2)
        # Only the rim needs its true shape. Discs fill the inside several times as fast.
        rim = {side.cell for side in grid.sides if side.beyond == OUTSIDE}
        for cell, (x, y) in enumerate(self._cells):
            if cell not in rim:
                pygame.draw.circle(large, floor, (2 * x, 2 * y), 2 * self._scale + 1)
        for outline in canvas.place(map(grid.outline, rim)):
            pygame.draw.polygon(large, floor, outline)
        self._blank = pygame.Surface(size)
        shrink(large, self._blank)
        pygame.draw.rect(self._blank, look.theme.edge, self._blank.get_rect(), look.px(1))
        self._picture = self._blank
        self._tip = grid.entrance

    def _place(self, point: Point) -> Point:
        return self._pad + point[0] * self._scale, self._pad + point[1] * self._scale

    def draw(self, surface: pygame.Surface, trail: Sequence[int], dot: Point) -> None:
        camera, look, theme = self._camera, self.look, self.look.theme
        if trail[-1] != self._tip:
            self._tip, self._picture = trail[-1], self._blank.copy()
            if len(trail) > 1:
                line = [self._cells[cell] for cell in trail]
                pygame.draw.aalines(self._picture, theme.trail, False, line)

        viewport = pygame.Rect(camera.viewport)
        corners = viewport.inflate(-2 * self._pad, -2 * self._pad)
        rect = self._picture.get_rect(topright=corners.topright)
        if rect.inflate(look.px(120), look.px(120)).collidepoint(camera.to_screen(dot)):
            rect.bottomleft = corners.bottomleft
        surface.blit(self._picture, rect)

        (left, top), (right, bottom) = (
            self._place(camera.to_maze(corner))
            for corner in (viewport.topleft, viewport.bottomright)
        )
        view = pygame.Rect(left, top, right - left, bottom - top).move(rect.topleft).clip(rect)
        pygame.draw.rect(surface, theme.text, view, look.px(1))
        marks = (
            (sprites.exit_star(theme, look.px(5)), self._cells[camera.grid.exit]),
            (sprites.disc(theme.dot, look.px(3.5)), self._place(dot)),
        )
        for sprite, (x, y) in marks:
            surface.blit(sprite, sprite.get_rect(center=(rect.x + x, rect.y + y)))
