"""The solution or a hint, shown from wherever the run stands."""

from collections.abc import Callable
from typing import NamedTuple

from game.host import Host, Job
from game.ui.look import Look
from game.view.maze_view import MazeView
from game.view.signposts import RouteOrder
from game.view.wave import Wave
from mazecore.play.rules import Rules
from mazecore.play.state import State
from mazecore.work import Work

_HINT_CELLS, _HINT_MS = 5, 4000
_STATES_BETWEEN_YIELDS = 200


class _Found(NamedTuple):
    start: State
    route: list[State]
    """Empty if it can no longer be won."""
    rings: list[list[int]]


class Guide:
    def __init__(self, host: Host, view: MazeView) -> None:
        self._host, self._view = host, view
        self.solution_shown = False
        self.wave: Wave | None = None
        self.route: list[int] = []
        """The cells that are marked now."""
        self.on_hopeless: Callable[[], object] = lambda: None
        """Called when help is wanted where the round can no longer be won."""
        self._found: _Found | None = None
        self._hopeless_at: State | None = None
        self._places: dict[State, int] = {}
        self._cells: list[int] = []
        self._search: Job[_Found] | None = None
        self._wants_wave = self._wants_hint = False
        self._hint: list[State] = []
        self._hint_until = 0.0
        self._order = RouteOrder()

    @property
    def showing(self) -> bool:
        return self.solution_shown or self._wants_hint or bool(self.route)

    def toggle_solution(self) -> None:
        self.solution_shown = not self.solution_shown
        self.wave = None
        self._wants_wave = self.solution_shown and not self._host.settings.reduced_motion
        if self._wants_wave:  # a wave needs a search from this very state
            self._found, self._places = None, {}

    def hint(self) -> None:
        self._wants_hint = True

    def stop_wave(self) -> None:
        self.wave, self._wants_wave = None, False

    def update(self, state: State, shown: State, now: float) -> bool:
        """Returns whether the picture changed. The dot is `shown` on its way to `state`."""
        if shown in self._places and state in self._places and not self._wants_hint:
            state = shown
        waving = self.wave is not None
        if self.wave and self.wave.over(now):
            self.wave = None
        route = self._marked(state, now)
        if route == self.route and waving == (self.wave is not None):
            return waving
        self.route = route
        self._order = RouteOrder(route if not self.wave else (), always=state.minotaur is not None)
        self._view.set_route(route, but_not=self._order.first_stretch)
        return True

    def draw(self, look: Look, now: float) -> None:
        if self.wave:
            self.wave.draw(look, now)
        self._order.draw(self._view, look)

    def _marked(self, state: State, now: float) -> list[int]:
        if self.solution_shown or self._wants_hint:
            if (route := self._route_from(state)) is None or not self._found:
                return self.route
            if not route and (self._wants_hint or self._wants_wave or state != self._hopeless_at):
                self._wants_wave = False
                self.on_hopeless()
            self._hopeless_at = None if route else state
            if self._wants_hint:
                self._hint = self._found.route[self._places[state] :][: _HINT_CELLS + 1]
                self._hint_until = now + _HINT_MS
            if self._wants_wave:
                self.wave = Wave(self._view, self._found.rings, now)
            self._wants_hint = self._wants_wave = False
            if self.wave:
                return route[round(len(route) * (1 - self.wave.traced(now))) :]
            if self.solution_shown:
                return route
        if state in self._hint:
            self._hint = self._hint[self._hint.index(state) :]
        return [each.cell for each in self._hint] if now < self._hint_until else []

    def _route_from(self, state: State) -> list[int] | None:
        """None while it searches. Along the last route found, it need not."""
        if state not in self._places and not self._search:
            self._search = self._host.start(_searched(self._view.maze.rules, state))
        if self._search and self._search.done():
            self._found, self._search = self._search.result(), None
            self._cells = [each.cell for each in self._found.route]
            route = self._found.route or [self._found.start]
            self._places = {each: index for index, each in enumerate(route)}
        if state not in self._places:
            return None
        return self._cells[self._places[state] :]


def _searched(rules: Rules, start: State) -> Work[_Found]:
    search, seen = rules.search(start), set()
    rings: list[list[int]] = []
    for count, (state, distance) in enumerate(search.with_distances()):
        if distance == len(rings):
            rings.append([])
        if state.cell not in seen:
            seen.add(state.cell)
            rings[-1].append(state.cell)
        if count % _STATES_BETWEEN_YIELDS == 0:
            yield count
    return _Found(start, search.route(), rings)
