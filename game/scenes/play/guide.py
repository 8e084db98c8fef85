"""The solution or a hint, shown from wherever the dot is."""

from functools import cached_property

import pygame

from game.ui.theme import Theme
from game.view.maze_view import MazeView
from game.view.wave import Wave
from mazecore.solver import BreadthFirst

_HINT_CELLS, _HINT_MS = 5, 4000


class Guide:
    def __init__(self, view: MazeView) -> None:
        self._view = view
        self.solution_shown = False
        self.wave: Wave | None = None
        self.route: list[int] = []
        """The cells that are marked now."""
        self._hint: list[int] = []
        self._hint_until = 0.0
        self._whole_route: list[int] = []

    def toggle_solution(self, cell: int, now: float, animated: bool) -> None:
        self.solution_shown = not self.solution_shown
        self.wave = Wave(self._view, cell, now) if self.solution_shown and animated else None

    def hint(self, cell: int, now: float) -> None:
        self._hint, self._hint_until = self._route_from(cell)[: _HINT_CELLS + 1], now + _HINT_MS

    def update(self, cell: int, now: float) -> bool:
        """Returns whether the picture changed."""
        waving = self.wave is not None
        if self.wave and self.wave.over(now):
            self.wave = None
        if self.wave:
            route = self.wave.traced(now)
        elif self.solution_shown:
            route = self._route_from(cell)
        elif now < self._hint_until:
            route = self._hint = (
                self._hint[self._hint.index(cell) :] if cell in self._hint else self._hint
            )
        else:
            route = []
        if route == self.route:
            return waving
        self.route = route
        self._view.tiles.ink.set_route(route)
        return True

    def draw(self, surface: pygame.Surface, theme: Theme, now: float) -> None:
        if self.wave:
            self.wave.draw(surface, theme, now)

    @cached_property
    def _from_exit(self) -> BreadthFirst[int]:
        """One search from the exit serves every cell, so following the dot costs little."""
        maze = self._view.maze
        search = BreadthFirst(maze.links.__getitem__, maze.exit, lambda _: False)
        search.finish()
        return search

    def _route_from(self, cell: int) -> list[int]:
        if self._whole_route[:1] != [cell]:
            self._whole_route = self._from_exit.way_back(cell)
        return self._whole_route
