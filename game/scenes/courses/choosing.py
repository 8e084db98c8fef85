"""Which course a round is on."""

from game.records.attempt import DailyStop, JourneyStop
from game.rounds.round import Round
from game.scenes.base import Scene
from game.scenes.courses.base import Course


def course_of(scene: Scene, round_: Round) -> Course:
    match round_.mode:
        case JourneyStop() as stop:
            from game.scenes.courses.journey import JourneyCourse

            return JourneyCourse(scene, round_, stop)
        case DailyStop() as day:
            from game.scenes.courses.daily import DailyCourse

            return DailyCourse(scene, round_, day)
    return Course(scene, round_)
