"""Chooses the Journey's codes by their scores, the same ones every time (docs/journey.md).

python -m docs.choose_journey
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.rounds import journey
from game.rounds.fresh import numbers_from
from mazecore import Maze, build, read_code, score
from mazecore.making.levels import Wish, choose
from mazecore.work import finish

_CANDIDATES = 40
_HEADING = "# Stars are stored by these codes: never change them. See docs/journey.md."


class Plan(NamedTuple):
    first_score: int
    last_score: int
    kinds: str
    """Ten codes without their seeds."""


PLANS = (
    Plan(18, 80, "b5x5 b5x5 b6x5 b6x6 k6x6 b7x6 circle9b b7x7 b8x8 heart12b"),
    Plan(
        35,
        150,
        "b6x6.bridges b7x6.bridges hex7x6b b8x7.bridges b8x8.loops hex9x8b.loops"
        " b10x9.bridges triangle11b b12x12.loops.bridges fish20b",
    ),
    Plan(
        45,
        200,
        "b6x6.keys b7x7.keys hex7x7b.keys b8x8.bridges.keys triangle9b.keys b10x10.loops.keys"
        " circle13b.keys b11x11.bridges.keys k12x12.keys house18b.keys",
    ),
    Plan(
        50,
        240,
        "b6x6.gems hex7x6b.gems b8x8.loops.gems triangle9b.gems b9x9.bridges.gems b9x9.keys.gems"
        " heart14b.gems hex12x10b.loops.gems b12x12.bridges.keys.gems star21b.keys.gems",
    ),
    Plan(
        55,
        270,
        "b7x7.dark b8x8.dark hex9x8b.dark b9x9.keys.dark circle13b.dark b11x11.loops.gems.dark"
        " cat17b.dark b12x12.bridges.keys.dark rocket22b.gems.dark tree23b.keys.dark",
    ),
    Plan(
        60,
        330,
        "b6x6.minotaur b7x7.minotaur hex8x7b.minotaur b9x9.bridges.minotaur triangle10b.minotaur"
        " b11x11.dark.minotaur heart16b.minotaur b14x14.bridges.minotaur hex15x14b.minotaur"
        " circle20b.minotaur",
    ),
)


def candidates(kind: str, stop: str) -> list[Maze]:
    wish = Wish(read_code(f"{kind}-0"), _CANDIDATES, tricky=True)
    return [build(code) for code in finish(choose(wish, numbers_from(f"journey {stop}")))]


def chosen(world: int) -> Iterator[Maze]:
    """For each stop, the maze nearest to a score that rises by the same factor each time."""
    plan, before = PLANS[world], 0
    for place, kind in enumerate(plan.kinds.split()):
        stop = journey.label(journey.stops_of(world)[place])
        rise = (plan.last_score / plan.first_score) ** (place / (journey.STOPS_IN_A_WORLD - 1))
        aim = plan.first_score * rise
        harder = [maze for maze in candidates(kind, stop) if score(maze) > before]
        maze = min(harder, key=lambda maze: abs(score(maze) - aim))
        before = score(maze)
        print(f"{stop:5}{maze.code!s:38}aim {aim:3.0f}  score {before:3}  steps {maze.steps:3}")
        yield maze


def main() -> None:
    worlds = ["\n".join(str(maze.code) for maze in chosen(w)) for w in range(journey.WORLDS)]
    journey.CODES_FILE.write_text("\n\n".join([_HEADING, *worlds]) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
