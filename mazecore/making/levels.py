"""Five levels of difficulty, and the search for mazes that belong to them."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import count

from mazecore.codes.code import Code
from mazecore.making.building import build
from mazecore.making.difficulty import score
from mazecore.maze import Maze
from mazecore.problem import ProblemError
from mazecore.work import Work

Below = Callable[[int], int]

_RANKING_SAMPLE = 60
_MOST_MISSES_IN_A_ROW = 1500


@dataclass(frozen=True)
class Level:
    name: str
    algorithm: str
    cells: range
    band: range


LEVELS = (
    Level("starter", "b", cells=range(36, 65), band=range(25, 60)),
    Level("easy", "b", cells=range(65, 101), band=range(60, 110)),
    Level("medium", "k", cells=range(169, 325), band=range(110, 230)),
    Level("hard", "k", cells=range(484, 901), band=range(230, 450)),
    Level("expert", "k", cells=range(1400, 2305), band=range(450, 1500)),
)


class LevelError(ProblemError, ValueError):
    """There is no such level."""


def levels_named(text: str) -> tuple[Level, ...]:
    """One level, or a rising range such as `easy..hard`."""
    names = [level.name for level in LEVELS]
    first, dots, last = text.strip().lower().partition("..")
    last = last if dots else first
    if first not in names or last not in names[names.index(first) :]:
        raise LevelError(
            "The level must be one of {names}, or a rising range such as easy..hard.",
            names=", ".join(names),
        )
    return LEVELS[names.index(first) : names.index(last) + 1]


@dataclass(frozen=True)
class Wish:
    """Some fresh mazes, like a model. A level changes the size and algorithm unless told not to."""

    model: Code
    count: int = 1
    levels: Sequence[Level] = ()
    keep_size: bool = False
    keep_algorithm: bool = False

    def level_of(self, number: int) -> Level | None:
        """Equal shares, with maze 0 at the first level and the last maze at the last."""
        if not self.levels:
            return None
        if 1 < self.count < len(self.levels):
            return self.levels[number * (len(self.levels) - 1) // (self.count - 1)]
        return self.levels[number * len(self.levels) // self.count]


def choose(wish: Wish, below: Below) -> Work[list[Code]]:
    """Codes of different mazes, in rising order if there are levels. Yields how many it has."""
    found: list[tuple[int, Code]] = []
    walls_seen: set[int] = set()
    for number in range(wish.count):
        level = wish.level_of(number)
        models, band = _plan(wish, level) if level else ([wish.model], None)
        for misses in count():
            if misses == _MOST_MISSES_IN_A_ROW:
                raise ProblemError(
                    "Found only {found} different mazes of the {wanted} asked for."
                    " Choose a larger size.",
                    found=len(found),
                    wanted=wish.count,
                )
            yield len(found)
            maze = build(models[below(len(models))].reseeded(below))
            if hash(maze.links) not in walls_seen and (band is None or score(maze) in band):
                break
        walls_seen.add(hash(maze.links))
        found.append((score(maze) if level else 0, maze.code))
    return [code for _, code in sorted(found, key=lambda entry: entry[0])]


def _plan(wish: Wish, level: Level) -> tuple[Sequence[Code], range]:
    """The kinds of maze to try for a level, and the scores that qualify."""
    model = replace(wish.model, seed="0")
    if wish.keep_size:
        return [model], _fifths(model)[LEVELS.index(level)]
    if not _sized_for(model, LEVELS[0]):
        # Even at its smallest this shape outgrows the bands, so its mazes are ranked instead.
        model = _smallest_with(model, level.cells.start)
        return [model], _fifths(model)[LEVELS.index(level)]
    if not wish.keep_algorithm:
        model = replace(model, algorithm=level.algorithm)
    return _sized_for(model, level), level.band


def _cells(code: Code) -> int:
    return len(code.grid().neighbours)


@lru_cache(maxsize=32)
def _smallest_with(model: Code, cells: int) -> Code:
    """The smallest size with that many cells, else the largest there is."""
    sizes = model.family().sizes
    index = bisect_left(sizes, cells, key=lambda size: _cells(model.resized(size, size)))
    size = sizes[min(index, len(sizes) - 1)]
    return model.resized(size, size)


@lru_cache(maxsize=32)
def _sized_for(model: Code, level: Level) -> list[Code]:
    first = _smallest_with(model, level.cells.start).width
    beyond = _smallest_with(model, level.cells.stop).width
    return [model.resized(size, size) for size in range(first, beyond)]


@lru_cache(maxsize=8)
def _fifths(model: Code) -> list[range]:
    """Five bands that each hold a fifth of a fixed sample, so they are the same every time."""
    sample: Iterator[Maze] = (build(replace(model, seed=str(n))) for n in range(_RANKING_SAMPLE))
    scores = sorted(map(score, sample))
    edges = [0]
    for fifth in range(1, len(LEVELS)):
        edges.append(max(scores[len(scores) * fifth // len(LEVELS)], edges[-1] + 1, scores[0] + 1))
    return list(map(range, edges, [*edges[1:], 1_000_000]))
