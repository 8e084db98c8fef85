"""The lessons of the chosen topic: getting them ready, and running them."""

from collections.abc import Callable
from dataclasses import replace

from game import ASSETS
from game.host import Host, Job
from game.rounds import fresh
from game.scenes.learn import syllabus
from game.scenes.learn.lesson import Lesson
from game.scenes.learn.searching import both_searches
from game.scenes.requests import Learn
from game.ui.screen import Screen
from mazecore import Code
from mazecore.formats.typed import TextGrid, read_grid
from mazecore.work import Work

SPEEDS = (1, 3, 10, 30, 100, 300, 1000)
_SECONDS_A_LESSON = 8


class Classroom:
    def __init__(
        self, screen: Screen, host: Host, request: Learn, on_change: Callable[[Lesson, int], object]
    ) -> None:
        """`on_change` hears of each cell whose look has changed."""
        self._screen, self._host, self._on_change = screen, host, on_change
        self.code = request.code
        """With all its twists, whichever of them the topic shows."""
        self.grids = {syllabus.YOUR_FILE: request.grid} if request.grid else {}
        self.lessons: list[Lesson] = []
        self.topic, self.speed, self.running = "", SPEEDS[0], False
        self._steps_owed = 0.0
        self._job: Job[tuple[Code, list[Lesson]]] | None = None
        self.choose(syllabus.YOUR_FILE if request.grid else self.code.algorithm)

    @property
    def shown(self) -> Code | None:
        return next(iter(syllabus.codes_shown(self.topic, self.code)), None)

    @property
    def ready(self) -> bool:
        """Until then, the lessons are those of before."""
        return self._job is None

    def choose(self, topic: str) -> None:
        self.topic = topic
        cells = self.code.cells if self.shown else len(self._typed_grid().symbols)
        self.speed = min(SPEEDS, key=lambda speed: abs(cells / speed / _SECONDS_A_LESSON - 1))
        self.restart()

    def restart(self, *, new_maze: bool = False) -> None:
        if self._job:
            self._job.cancel()
        grid = None if self.shown else self._typed_grid()
        self._job = job = self._host.start(_prepared(self.topic, self.code, grid, new_maze))
        self._screen.waiting.add(job, lambda made: self._begin(*made) if job is self._job else None)
        self.running, self._steps_owed = not self._host.settings.reduced_motion, 0

    def start_from(self, cell: int) -> None:
        if not (grid := self._typed_grid()).is_solid(cell):
            self.grids[self.topic] = replace(grid, entrance=cell)
            self.restart()

    def toggle(self) -> None:
        if self.ready and self._all_done():
            self.restart()
            self.running = True
        else:
            self.running = not self.running

    def single_step(self) -> None:
        self.running = False
        self._advance(1)

    def change_speed(self, by: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + by, 0), len(SPEEDS) - 1)]

    def run(self, milliseconds: float) -> bool:
        """Returns whether any step was taken."""
        if not (self.running and self.ready):
            return False
        # A slow frame slows the lesson, instead of making the next frame slower still.
        self._steps_owed += self.speed * min(milliseconds, 50) / 1000
        steps, self._steps_owed = int(self._steps_owed), self._steps_owed % 1
        if steps:
            self._advance(steps)
            self.running = not self._all_done()
        return bool(steps)

    def _begin(self, code: Code, lessons: list[Lesson]) -> None:
        self._job, self.code, self.lessons = None, code, lessons

    def _all_done(self) -> bool:
        return all(lesson.done for lesson in self.lessons)

    def _advance(self, steps: int) -> None:
        for lesson in self.lessons:
            if self.ready and not lesson.done:
                for cell in lesson.advance(steps):
                    self._on_change(lesson, cell)

    def _typed_grid(self) -> TextGrid:
        if self.topic not in self.grids:
            typed = (ASSETS / "grids" / f"{self.topic}.txt").read_text(encoding="utf-8")
            self.grids[self.topic] = read_grid(typed)
        return self.grids[self.topic]


def _prepared(
    topic: str, code: Code, grid: TextGrid | None, new_maze: bool
) -> Work[tuple[Code, list[Lesson]]]:
    if new_maze:
        code = yield from fresh.another(code)
    return code, (yield from both_searches(grid) if grid else syllabus.maze_lessons(topic, code))
