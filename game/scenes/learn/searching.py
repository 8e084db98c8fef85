"""A search at work, in a maze or in a typed grid."""

from collections.abc import Mapping
from itertools import islice
from math import sqrt

from game.language.translation import later, tr
from game.scenes.learn.lesson import Lesson
from game.ui.layers import Face
from game.ui.theme import Theme, hue, mix
from mazecore import Maze, marks
from mazecore.formats.terrain import Terrain, search
from mazecore.solver import BreadthFirst, DepthFirst, Search
from mazecore.work import Work

_NEAR_HUE, _FAR_HUE = 0.42, 0.86
_WORDS: dict[type[Search[int]], tuple[str, str, str]] = {
    BreadthFirst: (
        later("Breadth-first (BFS)"),
        later("It takes the oldest cell of a queue, so it spreads evenly. Its route is shortest."),
        later("Queue: {count}"),
    ),
    DepthFirst: (
        later("Depth-first (DFS)"),
        later("It takes the newest cell of a stack, so it dives deep. Its route may be longer."),
        later("Stack: {count}"),
    ),
}


class Searching(Lesson):
    has_lineup = True

    def __init__(self, kind: type[Search[int]], terrain: Terrain, furthest: int) -> None:
        """`furthest` is the distance that gets the last colour, the same for both searches."""
        super().__init__(terrain.grid)
        self.title, self.explanation, self._lineup_label = _WORDS[kind]
        self.start, self.goals = terrain.entrance, sorted(terrain.goals)
        self._tunnels: Mapping[int, tuple[int, int]] = {}
        if isinstance(terrain, Maze):
            self.code, self._tunnels = terrain.code, terrain.bridges
            self.bridges = [marks.bridge(self.grid, *each) for each in terrain.bridges.items()]
        self.search = search(kind, terrain)
        self.distances: dict[int, int] = {}
        self._terrain, self._furthest = terrain, max(furthest, 1)
        self._steps = self.search.with_distances()

    def advance(self, steps: int) -> list[int]:
        changed: list[int] = []
        for _ in range(steps):
            cell, distance = next(self._steps, (None, 0))
            if cell is not None:
                self.distances[cell] = distance
                changed += [
                    *(c for c in self._terrain.neighbours(cell) if c not in self.distances),
                    cell,
                ]
            self.head = cell
            if cell is None or self.search.reached is not None:
                self.done, self.head, self.route = True, None, set(self.search.route())
                return changed + self.search.route()
        return changed

    def face(self, theme: Theme, cell: int) -> Face:
        if self._terrain.is_solid(cell):
            return theme.solid, ""
        if cell not in self.distances:
            return theme.waiting if cell in self.search.came_from else theme.ground, ""
        distance = self.distances[cell]
        label = "" if cell == self.start or cell in self.goals else str(distance)
        if cell in self.route:
            return theme.trail, label
        share = sqrt(distance / self._furthest)  # the root keeps the first steps apart
        return mix(theme.ground, hue(_NEAR_HUE + (_FAR_HUE - _NEAR_HUE) * share), 0.85), label

    def wall_between(self, cell: int, beyond: int) -> bool:
        if beyond in self._tunnels.get(cell, ()) or cell in self._tunnels.get(beyond, ()):
            return False
        return not self.code or beyond not in self._terrain.neighbours(cell)

    def figures(self) -> str:
        examined = tr("Examined: {count}", count=len(self.distances))
        if not self.done:
            return examined
        outcome = (
            tr("Length: {length}", length=len(self.route) - 1) if self.route else tr("No route")
        )
        return f"{examined} · {outcome}"

    def lineup(self, most: int) -> tuple[str, list[str]]:
        frontier = self.search.frontier
        in_order = reversed(frontier) if isinstance(self.search, DepthFirst) else iter(frontier)
        cells = [self._terrain.name_of(cell) for cell in islice(in_order, most)]
        return tr(self._lineup_label, count=len(frontier)), cells


def both_searches(terrain: Terrain) -> Work[list[Lesson]]:
    furthest = 0
    for kind in _WORDS:
        yield 0
        furthest = max(furthest, *(far for _, far in search(kind, terrain).with_distances()))
    return [Searching(kind, terrain, furthest) for kind in _WORDS]
