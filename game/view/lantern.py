"""Darkness. Walls that were never seen are never drawn, so nothing can show through."""

from dataclasses import replace
from functools import cache

from game.ui.layers import MazeLayer, Widths
from game.ui.look import Look
from game.ui.theme import Theme, contrast, mix
from game.view import twist_sprites
from game.view.camera import Camera
from mazecore import Maze, drawing
from mazecore.geometry import Point
from mazecore.grids.base import OUTSIDE
from mazecore.play.rules import SIGHT
from mazecore.play.state import State

_BLACK, _WHITE = (0, 0, 0), (255, 255, 255)
_LEVELS = 8
_LIGHT_RADIUS = 1.05


class Lantern:
    def __init__(self, maze: Maze, layer: MazeLayer) -> None:
        self._maze, self._layer = maze, layer
        self.seen: set[int] = set()
        self.lit: dict[int, int] = {}
        """How brightly each cell is lit, up to `_LEVELS`."""
        self._walls_of: dict[int, list[int]] = {}
        self._lines: list[list[Point]] = []
        self._moment: object = None
        cells_beside = {side.stroke: side[:2] for side in maze.grid.sides}
        for index, wall in enumerate(drawing.walls(maze, joined=False, bridges=maze.bridges)):
            self._lines.append(wall.points())
            for cell in cells_beside[wall]:
                self._walls_of.setdefault(cell, []).append(index)
        self._uncover(OUTSIDE)  # the outline tells nothing, and shows how large the maze is

    def remember(self, state: State) -> list[int]:
        """Returns the cells that are seen for the first time."""
        news = [cell for cell in self._sight(state) if cell not in self.seen]
        for cell in news:
            self._uncover(cell)
        return news

    def shine(self, state: State, onward: State, share: float) -> None:
        """From part of the way between two states."""
        if self._moment == (state, onward, share):
            return
        self._moment = state, onward, share
        here, there = self._sight(state), self._sight(onward) if share else {}
        self.lit = {}
        for cell in here.keys() | there.keys():
            near, far = here.get(cell, SIGHT + 1), there.get(cell, SIGHT + 1)
            if level := round(_LEVELS * (1 - ((near + (far - near) * share) / (SIGHT + 1)) ** 2)):
                self.lit[cell] = level

    def draw(self, look: Look, camera: Camera) -> None:
        theme, grid, painter = look.theme, self._maze.grid, look.painter
        (left, top), scale = camera.origin, camera.scale
        is_day = _is_day(theme)
        warm = mix(theme.trail, _WHITE, 0.85 if is_day else 0.15)
        brightest: dict[int, int] = {}
        for cell, level in sorted(self.lit.items(), key=lambda entry: entry[1]):
            light = twist_sprites.light(warm, (0.36 if is_day else 0.22) * level / _LEVELS)
            painter.stamp(
                light, round(scale * _LIGHT_RADIUS), [camera.to_screen(grid.centres[cell])]
            )
            for index in self._walls_of.get(cell, ()):
                brightest.pop(index, None)
                brightest[index] = level
        width, shades = Widths.at(scale, grid.clearance).wall, _wall_shades(theme)
        for index, level in brightest.items():
            line = [
                (left + round(x * scale), top + round(y * scale)) for x, y in self._lines[index]
            ]
            painter.stroke(line, shades[level], width)

    def _sight(self, state: State) -> dict[int, int]:
        """With the bridges that it passes under."""
        sight, bridges = dict(self._maze.rules.sight(state)), self._maze.bridges
        for cell in list(sight) if bridges else ():
            for over in self._maze.grid.neighbours[cell]:
                if cell in bridges.get(over, ()):
                    sight.setdefault(over, min(sight[cell] + 1, SIGHT))
        return sight

    def _uncover(self, cell: int) -> None:
        self.seen.add(cell)
        for index in self._walls_of.get(cell, ()):
            if index not in self._layer.walls.lines:
                self._layer.walls.add(index, self._lines[index])


def _is_day(theme: Theme) -> bool:
    return contrast(theme.ground, _BLACK) > contrast(theme.ground, _WHITE)


@cache
def dimmed(theme: Theme) -> Theme:
    """For what has been seen, and is no longer lit."""
    ground = mix(theme.ground, theme.wall, 0.24) if _is_day(theme) else theme.ground
    return replace(theme, ground=ground, glow=ground, wall=mix(ground, theme.wall, 0.4))


@cache
def _wall_shades(theme: Theme) -> list[tuple[int, int, int]]:
    return [mix(dimmed(theme).wall, theme.wall, level / _LEVELS) for level in range(_LEVELS + 1)]
