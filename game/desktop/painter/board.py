"""Keeps a `CellLayer` as a picture, and paints its changes a few cells at a time."""

import pygame

from game.desktop.painter import lettering
from game.desktop.painter.canvas import Canvas, shrink
from game.ui.layers import CellLayer, label_colour
from game.ui.line_index import Polyline

_OVERSIZE = 2


class Board:
    def __init__(self, layer: CellLayer) -> None:
        self._layer = layer
        grid, framing = layer.grid, layer.framing
        origin = framing.origin[0] - layer.rect.x, framing.origin[1] - layer.rect.y
        self.picture = pygame.Surface(layer.rect.size)
        self.picture.fill(layer.ground)
        # Painting over hard edges leaves no fringes, so cells are kept oversize and shrunk anew.
        large = pygame.transform.scale_by(self.picture, _OVERSIZE)
        self._canvas = Canvas(large, origin, framing.scale, _OVERSIZE, grid.upright)
        # Cells are placed as they are first painted, or a large board would stall its first frame.
        self._placed: dict[int, list[Polyline]] = {}
        layer.touch_all()

    def paint(self, seconds: float) -> list[pygame.Rect]:
        """Returns what it painted."""
        return [self._paint_cell(cell) for cell in self._layer.due(seconds)]

    def _paint_cell(self, cell: int) -> pygame.Rect:
        canvas, layer = self._canvas, self._layer
        colour, label = layer.face(cell)
        if cell not in self._placed:
            lines = (side.stroke.points() for side in layer.sides_of[cell])
            self._placed[cell] = canvas.place([layer.grid.outline(cell), *lines])
        outline, *edges = self._placed[cell]
        touched = pygame.draw.polygon(canvas.surface, colour, outline)
        canvas.stroke(layer.walls_round(cell, edges), layer.wall_colour, layer.wall_width)
        if label and layer.label_height:
            # On the large picture, or a neighbour whose box overlaps this cell would wipe it.
            height = layer.label_height * _OVERSIZE
            image = lettering.line(label, height, True, label_colour(colour))
            [[centre]] = canvas.place([[layer.grid.centres[cell]]])
            canvas.surface.blit(image, image.get_rect(center=centre))

        reach = (layer.wall_width + 2) * _OVERSIZE
        part = pygame.Rect([edge // _OVERSIZE for edge in touched.inflate(reach, reach)])
        part = part.clip(self.picture.get_rect())
        source = canvas.surface.subsurface([edge * _OVERSIZE for edge in part])
        shrink(source, self.picture.subsurface(part))
        return part
