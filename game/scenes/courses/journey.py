"""A round of the Journey."""

from game.records.attempt import JourneyStop
from game.rounds.round import Round
from game.scenes.base import Scene
from game.scenes.courses.base import Course


class JourneyCourse(Course):
    free = False

    def __init__(self, scene: Scene, round_: Round, stop: JourneyStop) -> None:
        super().__init__(scene, round_)
        self._stop = stop
