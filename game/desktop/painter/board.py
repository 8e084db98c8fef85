"""Keeps a `CellLayer` as a picture, and paints its changes a few cells at a time."""

from functools import partial
from time import perf_counter

import pygame

from game.desktop.painter import lettering
from game.desktop.painter.canvas import Canvas, shrink
from game.ui.layers import CellLayer
from game.ui.line_index import Polyline
from game.ui.theme import contrast
from mazecore.grids.base import Side

_BLACK, _WHITE = (0, 0, 0), (255, 255, 255)
_OVERSIZE = 2


class Board:
    def __init__(self, layer: CellLayer) -> None:
        self._layer = layer
        grid, framing = layer.grid, layer.framing
        self._origin = framing.origin[0] - layer.rect.x, framing.origin[1] - layer.rect.y
        self.picture = pygame.Surface(layer.rect.size)
        self.picture.fill(layer.ground)
        # Painting over hard edges leaves no fringes, so cells are kept oversize and shrunk anew.
        large = pygame.transform.scale_by(self.picture, _OVERSIZE)
        self._canvas = Canvas(large, self._origin, framing.scale, _OVERSIZE, grid.upright)
        self._sides_of: list[list[Side]] = [[] for _ in range(len(grid.neighbours) + 1)]
        for side in grid.sides:  # the spare list at the end takes what lies OUTSIDE
            self._sides_of[side.cell].append(side)
            self._sides_of[side.beyond].append(side)
        # Cells are placed as they are first painted, or a large board would stall its first frame.
        self._placed: dict[int, list[Polyline]] = {}
        layer.outdated = dict.fromkeys(range(len(grid.neighbours)))

    def paint(self, seconds: float) -> list[pygame.Rect]:
        """The newest changes first: they are where the eye is. Returns what it painted."""
        deadline, outdated, parts = perf_counter() + seconds, self._layer.outdated, []
        while outdated:
            parts.append(self._paint_cell(outdated.popitem()[0]))
            if perf_counter() > deadline:
                break
        return parts

    def _paint_cell(self, cell: int) -> pygame.Rect:
        canvas, layer = self._canvas, self._layer
        colour, label = layer.face(cell)
        sides = self._sides_of[cell]
        if cell not in self._placed:
            lines = (side.stroke.points() for side in sides)
            self._placed[cell] = canvas.place([layer.grid.outline(cell), *lines])
        outline, *edges = self._placed[cell]
        touched = pygame.draw.polygon(canvas.surface, colour, outline)
        walls = [
            line for side, line in zip(sides, edges, strict=True) if layer.wall_between(*side[:2])
        ]
        # The fill has nibbled at the ends of the neighbours' walls.
        posts = {line[end] for line in edges for end in (0, -1)}
        posts.difference_update(*walls)
        canvas.stroke(walls + [(post, post) for post in posts], layer.wall_colour, layer.wall_width)

        reach = (layer.wall_width + 2) * _OVERSIZE
        part = pygame.Rect([edge // _OVERSIZE for edge in touched.inflate(reach, reach)])
        part = part.clip(self.picture.get_rect())
        source = canvas.surface.subsurface([edge * _OVERSIZE for edge in part])
        shrink(source, self.picture.subsurface(part))
        if label and layer.label_height:
            ink = max(_BLACK, _WHITE, key=partial(contrast, colour))
            image = lettering.line(label, layer.label_height, True, ink)
            x, y = (round(axis * layer.framing.scale) for axis in layer.grid.centres[cell])
            centre = (self._origin[0] + x, self._origin[1] + y)
            self.picture.blit(image, image.get_rect(center=centre))
        return part
