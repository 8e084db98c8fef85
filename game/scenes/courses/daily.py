"""A round of the Daily."""

from game.records.attempt import DailyStop
from game.rounds.round import Round
from game.scenes.base import Scene
from game.scenes.courses.base import Course


class DailyCourse(Course):
    free = False

    def __init__(self, scene: Scene, round_: Round, stop: DailyStop) -> None:
        super().__init__(scene, round_)
        self._stop = stop
