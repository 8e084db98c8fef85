"""A grid whose cells are coloured, and whose walls fall, one at a time."""

from collections.abc import Callable
from functools import partial
from time import perf_counter

import pygame

from game.ui.look import Look
from game.ui.theme import Colour, contrast
from game.view.camera import Camera
from game.view.canvas import Canvas, Polyline, shrink
from game.view.ink import Widths
from mazecore.grids.base import OUTSIDE, Grid

_BLACK, _WHITE = (0, 0, 0), (255, 255, 255)
_OVERSIZE = 2
_LABELS_FROM_POINTS = 24

Face = tuple[Colour, str]
"""A cell's colour, and what is written in it."""


class Board:
    """It asks what each cell looks like when it gets round to painting it."""

    def __init__(
        self,
        grid: Grid,
        rect: pygame.Rect,
        look: Look,
        face: Callable[[int], Face],
        wall_between: Callable[[int, int], bool],
        ruled: bool,
    ) -> None:
        """A `ruled` board has the faint lines of squared paper, instead of walls."""
        self._grid, self._look, self._face = grid, look, face
        self._wall_between, self._wall_colour = (
            wall_between,
            look.theme.solid if ruled else look.theme.wall,
        )
        self.camera = Camera(grid)
        self.camera.frame((*rect.topleft, *rect.size))
        scale = self.camera.scale
        self._wall = 1 if ruled else max(1, Widths.at(scale, 1).wall * 3 // 4)
        rim = self._wall + 2
        size = [round(side * scale) + 2 * rim for side in grid.extent]
        self.rect = pygame.Rect(self.camera.origin, size).move(-rim, -rim)
        self._picture = pygame.Surface(size)
        self._picture.fill(look.theme.ground)
        # Painting over hard edges leaves no fringes, so cells are kept oversize and shrunk anew.
        large = pygame.transform.scale_by(self._picture, _OVERSIZE)
        self._canvas = Canvas(large, (rim, rim), scale, _OVERSIZE, grid.upright)
        lines = self._canvas.place(side.stroke.points() for side in grid.sides)
        self._outlines = self._canvas.place(map(grid.outline, range(len(grid.neighbours))))
        self._sides_of: list[list[tuple[int, int, Polyline]]] = [[] for _ in grid.neighbours]
        for side, line in zip(grid.sides, lines, strict=True):
            for cell in {side.cell, side.beyond} - {OUTSIDE}:
                self._sides_of[cell].append((side.cell, side.beyond, line))
        self.outdated = dict.fromkeys(range(len(grid.neighbours)))

    def touch(self, cell: int) -> None:
        self.outdated.pop(cell, None)
        self.outdated[cell] = None

    def paint(self, seconds: float) -> None:
        """The newest changes first: they are where the eye is."""
        deadline = perf_counter() + seconds
        while self.outdated:
            self._paint_cell(self.outdated.popitem()[0])
            if perf_counter() > deadline:
                break

    def _paint_cell(self, cell: int) -> None:
        canvas, grid, look = self._canvas, self._grid, self._look
        colour, label = self._face(cell)
        touched = pygame.draw.polygon(canvas.surface, colour, self._outlines[cell])
        sides = self._sides_of[cell]
        walls = [line for a, b, line in sides if self._wall_between(a, b)]
        # The fill has nibbled at the ends of the neighbours' walls.
        posts = {line[end] for _, _, line in sides for end in (0, -1)}
        posts.difference_update(*walls)
        canvas.stroke(walls + [(post, post) for post in posts], self._wall_colour, self._wall)

        reach = (self._wall + 2) * _OVERSIZE
        part = pygame.Rect([edge // _OVERSIZE for edge in touched.inflate(reach, reach)])
        part = part.clip(self._picture.get_rect())
        source = canvas.surface.subsurface([edge * _OVERSIZE for edge in part])
        shrink(source, self._picture.subsurface(part))
        if label and self.camera.scale >= _LABELS_FROM_POINTS * look.density:
            ink = max(_BLACK, _WHITE, key=partial(contrast, colour))
            image = look.text(
                label, self.camera.scale * grid.clearance * 0.4 / look.unit, ink, bold=True
            )
            x, y = self.camera.to_screen(grid.centres[cell])
            self._picture.blit(image, image.get_rect(center=(x - self.rect.x, y - self.rect.y)))

    def draw(self, surface: pygame.Surface) -> None:
        surface.blit(self._picture, self.rect)
