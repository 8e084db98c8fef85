"""Any font's letter as a block letter: thinned to a line, and painted again with a square brush."""

import re
from collections import Counter
from functools import reduce
from itertools import count
from math import dist
from operator import ge

from game.host import LETTER_BASELINE, LETTER_SIZE
from mazecore.geometry import Point
from mazecore.grids.letters import dabbed
from mazecore.grids.mask import Mask, joined
from mazecore.grids.square import Place

# Of the line through a capital's strokes, in pixels.
_CAPITAL = 0.64 * LETTER_SIZE
_TOP = LETTER_BASELINE - 0.68 * LETTER_SIZE
_BRUSHES_TALL = 5.5
_SHORTEST_STEM, _WOBBLE = LETTER_SIZE // 7, 2
_AROUND = ((-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1))


class FontLetter:
    def __init__(self, ink: Mask) -> None:
        middle = _middle_of(ink)
        parts = sorted(_parts_of(ink), key=lambda part: dist(_middle_of(part), middle))
        self._parts = [(_line_through(part), _features(part.cropped(), 1 / 8)) for part in parts]

    def painted(self, height: int, brush: int) -> set[Place]:
        """Its parts are joined from the top down, as they are written."""
        parts: list[set[Place]] = []
        for line, _ in self._parts:
            parts.append(_clear_of(set().union(*parts), _painted(line, height, brush), brush // 2))
        parts.sort(key=lambda part: min(part)[0] + max(part)[0])
        return reduce(lambda whole, part: joined(whole | part), parts, set())

    def is_legible(self, height: int, brush: int) -> bool:
        return height >= _BRUSHES_TALL * brush and all(
            all(map(ge, _features(Mask.around(_painted(line, height, brush)), 0), features))
            for line, features in self._parts
        )


def _clear_of(others: set[Place], part: frozenset[Place], gap: int) -> set[Place]:
    """A broad brush would run a letter's parts together, so each steps aside for those within."""
    taken = dabbed(others, 2 * gap + 1)
    shifts = ((down * far, right * far) for far in count() for down, right in _AROUND[::2])
    down, right = next(
        (down, right)
        for down, right in shifts
        if taken.isdisjoint((y + down + gap, x + right + gap) for y, x in part)
    )
    return {(y + down, x + right) for y, x in part}


def _parts_of(ink: Mask) -> list[Mask]:
    """A hairline may hang together by its corners alone."""
    return [part & ink for part in (ink | ink.moved(0, 1)).parts()]


def _middle_of(mask: Mask) -> Point:
    rows, columns = zip(*mask.places(), strict=True)
    return (min(rows) + max(rows)) / 2, (min(columns) + max(columns)) / 2


def _painted(line: set[Place], height: int, brush: int) -> frozenset[Place]:
    scale = (height - brush) / _CAPITAL
    return dabbed({(round((y - _TOP) * scale), round(x * scale)) for y, x in line}, brush)


def _features(mask: Mask, share: float) -> tuple[int, ...]:
    """Its counters, and how many strokes are crossed by over a share of its rows and columns."""
    strokes = (
        sorted(len(re.findall("1+", line)) for line in lines)[-1 - int(len(lines) * share)]
        for lines in (mask.rows(), mask.transposed().rows())
    )
    return mask.holes().count_parts(), *strokes


def _line_through(ink: Mask) -> set[Place]:
    line = _thinned(ink)
    rows, columns = _straightened(line), _straightened(line.transposed())
    return {(rows[row], columns[column]) for row, column in line.places()}


def _thinned(ink: Mask) -> Mask:
    """Peels one side after the other, but for a pixel that ends a line or holds it together."""
    before = None
    while ink != before:
        before = ink
        for side in range(0, len(_AROUND), 2):
            around = [ink.moved(-down, -right) for down, right in _AROUND]
            # Each group of neighbours begins, clockwise, after a blank side.
            groups = [(around[at - 1] | around[at]) - around[at - 2] for at in range(0, 8, 2)]
            ink -= (_twice(around) - _twice(groups)) - around[side]
    return ink


def _twice(masks: list[Mask]) -> Mask:
    once = twice = masks[0] - masks[0]
    for mask in masks:
        once, twice = once | mask, twice | (once & mask)
    return twice


def _straightened(line: Mask) -> list[int]:
    """For each row, that of the level stroke which it belongs to, so that none is jagged."""
    lengths = Counter(
        {index: max(map(len, row.split("0"))) for index, row in enumerate(line.rows())}
    )
    rows: dict[int, int] = {}
    for stem, length in lengths.most_common():
        if length >= _SHORTEST_STEM and stem not in rows:
            rows = dict.fromkeys(range(stem - _WOBBLE, stem + _WOBBLE + 1), stem) | rows
    return [rows.get(index, index) for index in range(line.height)]
