"""Deals a different maze for each pick, to suit its place on the page."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import TYPE_CHECKING, NamedTuple

from game.language.names import level_warning
from game.orders.picks import Pick, model_of
from game.orders.sources import Fresh, Picture, Word
from game.paper import sheet
from game.paper.book import Book
from game.paper.design import Design, DesignError
from game.paper.proofing import warnings_for
from game.paper.puzzle import Puzzle
from game.rounds.fresh import numbers_from
from mazecore import Code
from mazecore.making.levels import Level, Wish, scored
from mazecore.work import Work, part_of

if TYPE_CHECKING:
    from game.host import Imaging
    from game.silhouettes.silhouette import Silhouette

# A name, a long title or another maze's rules may take some of the room.
_SPARE_MM = 4


class Dealt(NamedTuple):
    puzzles: Sequence[Puzzle]
    warnings: Sequence[str] = ()


def room_of(design: Design) -> Design:
    """All of a design that dealing sees. So a title, or a loose answer key, changes no maze."""
    return replace(
        design,
        title="",
        author="",
        solutions_per_page=design.solutions_per_page if design.bound else 0,
        dpi=None,
        first_page=1,
        site=design.site if design.qr else "",
    )


def deal(fresh: Fresh, picks: Sequence[Pick], room: Design, imaging: "Imaging") -> Work[Dealt]:
    """Yields how many mazes it has."""
    below, wish = numbers_from(fresh.seed), cache(partial(_wish, fresh, room))
    wishes = {
        number: wish(shape, twists, level)
        for number, (shape, twists, level, _) in enumerate(picks)
        if isinstance(shape, str | Code)
    }
    found = dict(zip(wishes, (yield from scored(wishes.values(), below)), strict=True))
    warnings: list[str] = []
    silhouettes: dict[Word | Picture, Silhouette] = {}
    for numbers in _alike(pick._replace(name="") for pick in picks):
        shape, twists, level, _ = picks[numbers[0]]
        if not isinstance(shape, Word | Picture):
            if level and not fresh.size:
                warnings.append(level_warning(wishes[numbers[0]].model, level))
            continue
        if shape not in silhouettes:
            silhouettes[shape] = yield from part_of(_silhouette(shape, imaging), len(found))
        levels = (level,) if level else ()
        work = silhouettes[shape].deal(
            below, len(numbers), levels, fresh.size, fresh.algorithm, twists, fresh.tricky
        )
        codes, more = yield from part_of(work, len(found), counts=True)
        found.update((number, (0, code)) for number, code in zip(numbers, codes, strict=True))
        warnings += more

    # Each level rises, but shapes keep their turns, and no pupil always gets the hardest.
    runs = ((pick.level, pick.shape if fresh.shapes else None) for pick in picks)
    for numbers in () if fresh.pupils else _alike(runs):
        rising = sorted((found[number] for number in numbers), key=lambda entry: entry[0])
        found.update(zip(numbers, rising, strict=True))
    puzzles = [Puzzle(found[n][1], pick.level_name, pick.name) for n, pick in enumerate(picks)]
    return Dealt(puzzles, list(filter(None, warnings)))


def _alike(keys: Iterable[Hashable]) -> Iterable[list[int]]:
    """The places of equal keys."""
    places = defaultdict(list)
    for place, key in enumerate(keys):
        places[key].append(place)
    return places.values()


def _wish(
    fresh: Fresh, room: Design, shape: str | Code, twists: tuple[str, ...], level: Level | None
) -> Wish:
    wish = Wish(model_of(shape, twists, fresh), tricky=fresh.tricky)
    if not level:
        return wish
    return replace(
        wish,
        levels=(level,),
        keep_size=fresh.size is not None,
        keep_algorithm=fresh.algorithm is not None,
        proportions=sheet.proportions(room, level.name),
        fits=partial(_prints_well, room, level),
        in_band=room.bound,
    )


def _prints_well(room: Design, level: Level, code: Code) -> bool:
    tighter = replace(room, bound=False, margin=room.margin + _SPARE_MM)
    try:
        return not warnings_for(Book([Puzzle(code, level.name)], tighter))
    except DesignError:
        return False


def _silhouette(shape: Word | Picture, imaging: "Imaging") -> Work["Silhouette"]:
    from game.silhouettes.silhouette import Silhouette  # slow to import

    if isinstance(shape, Word):
        return Silhouette.of_name(shape.text, imaging)
    return Silhouette.of_picture(shape.data, imaging)
