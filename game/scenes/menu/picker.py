"""The maze that the menu offers, and the ways to change it."""

from collections.abc import Callable
from dataclasses import replace

from game.host import Host, Job
from game.rounds import fresh
from game.ui.screen import Screen
from game.view.maze_view import MazeView
from mazecore import Code, Maze
from mazecore.codes.shapes import shape_named
from mazecore.making import levels
from mazecore.problem import ProblemError
from mazecore.work import Work, at_once


class Picker:
    """A choice shows in `code` at once. A job then deals a maze of that kind, for `view`."""

    def __init__(self, screen: Screen, host: Host, code: Code | None) -> None:
        self._screen, self._host, self._settings = screen, host, host.settings
        self.code = code or fresh.like(host.settings.maze)
        self.view: MazeView | None = None
        self._job: Job[MazeView] | None = None
        self._wanted_for: Callable[[Maze], object] | None = None
        self._deal(at_once(lambda: code) if code else fresh.another(self.code, self.level))

    @property
    def level(self) -> levels.Level | None:
        return fresh.level_named(self._settings.level)

    @property
    def dealing(self) -> bool:
        return self._job is not None

    def with_maze(self, use: Callable[[Maze], object]) -> None:
        """Now, or as soon as it is dealt. Another choice meanwhile calls it off."""
        if self.dealing:
            self._wanted_for = use
        elif self.view:
            use(self.view.maze)

    def roll(self) -> None:
        self._deal(fresh.another(self.code, self.level))

    def set_level(self, name: str) -> None:
        self._choose(self.code, name)

    def set_size(self, width: int, height: int) -> None:
        self._choose_by_hand(self.code.resized(width, height))

    def set_algorithm(self, algorithm: str) -> None:
        self._choose_by_hand(replace(self.code, algorithm=algorithm))

    def set_shape(self, name: str, word: str = "") -> None:
        """Raises `CodeError` for a word that cannot be cut out, or that the twists do not allow."""
        code, shape = self.code, shape_named(name, word)
        size = (shape.usual_size,) * 2 if word else shape.nearest_size(code.width, code.height)
        plain = Code(code.algorithm, *size, code.seed, name, word)
        self.set_kind(plain.twisted(code.twists))

    def set_kind(self, code: Code) -> None:
        self._choose(code, self._settings.level)

    def _choose_by_hand(self, code: Code) -> None:
        if code == self.code:
            self._settings.level, self._settings.maze = "", str(code)
        else:
            self._choose(code, "")

    def _choose(self, code: Code, level: str) -> None:
        self.code, self._settings.maze, self._settings.level = code, str(code), level
        self.roll()

    def _deal(self, choosing: Work[Code]) -> None:
        def work() -> Work[MazeView]:
            return MazeView((yield from fresh.ready((yield from choosing))))

        def dealt(view: MazeView) -> None:
            if job is self._job:  # it may have been too late to cancel it
                use = self._wanted_for
                self.view, self.code, self._job = view, view.maze.code, None
                if use:
                    use(view.maze)

        def failed(problem: ProblemError) -> None:
            if job is self._job:
                self.code, self._job = self.view.maze.code if self.view else self.code, None
                self._screen.report(problem)

        if self._job:
            self._job.cancel()
        self._job = job = self._host.start(work())
        self._wanted_for = None
        self._screen.waiting.add(job, dealt, failed)
