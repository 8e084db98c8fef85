"""Plays the search that finds the solution: a wave goes out, and the route is traced back."""

import pygame

from game.ui.theme import Theme, mix
from game.view import sprites
from game.view.maze_view import MazeView
from mazecore.solver import BreadthFirst

_SPREAD_MS, _TRACE_MS = 720, 300
_CREST_SHARE, _CREST_SHADES = 0.1, 4


class Wave:
    def __init__(self, view: MazeView, start: int, now: float) -> None:
        self._view, self._began = view, now
        maze = view.maze
        search = BreadthFirst(maze.links.__getitem__, start, maze.goals.__contains__)
        self._layers: list[list[int]] = []
        for cell, distance in search.with_distances():
            if distance == len(self._layers):
                self._layers.append([])
            self._layers[-1].append(cell)
        self._route = search.route()

    def over(self, now: float) -> bool:
        return now - self._began >= _SPREAD_MS + _TRACE_MS

    def _tracing(self, now: float) -> float:
        return min(max(now - self._began - _SPREAD_MS, 0) / _TRACE_MS, 1)

    def traced(self, now: float) -> list[int]:
        """The end of the route, as far back from the exit as it has come."""
        return self._route[round(len(self._route) * (1 - self._tracing(now))) :]

    def draw(self, surface: pygame.Surface, theme: Theme, now: float) -> None:
        view, centres = self._view, self._view.maze.grid.centres
        reached = 1 + int(min((now - self._began) / _SPREAD_MS, 1) * (len(self._layers) - 1))
        crest, fading = max(3, len(self._layers) * _CREST_SHARE), 1 - self._tracing(now)
        discs = [
            sprites.disc(
                mix(theme.ground, theme.solution, 1 - 0.6 * shade / _CREST_SHADES),
                view.radius((0.36 - 0.2 * shade / _CREST_SHADES) * fading),
            )
            for shade in range(_CREST_SHADES + 1)
        ]
        (left, top), scale = view.camera.origin, view.camera.scale
        stamps = []
        for distance, layer in enumerate(self._layers[:reached]):
            disc = discs[min(int((reached - 1 - distance) / crest * _CREST_SHADES), _CREST_SHADES)]
            x, y = left - disc.width // 2 + 0.5, top - disc.height // 2 + 0.5
            stamps += [
                (disc, (x + centres[c][0] * scale, y + centres[c][1] * scale)) for c in layer
            ]
        surface.fblits(stamps)
