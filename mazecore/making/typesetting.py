"""Sets letters in a row or two, and joins them so that the route visits each in turn."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple, Protocol

from mazecore.geometry import Heading
from mazecore.grids.mask import Mask, joined
from mazecore.grids.square import Place
from mazecore.grids.stencil import CELLS, SIDES, Stencil, with_gates_near
from mazecore.grids.tracing import rising_sides
from mazecore.making.block_letters import block_letter

_LOWEST, _THINNEST = 8, 2
_BRUSHES_TALL = 4.4
# In heights of a letter. A longer row would leave most of a page empty, and its corridors narrow.
_LONGEST_ROW, _LONGEST_ROW_OF_WORDS = 7.5, 5.5
# A name is broken between its words unless that makes a row this much longer.
_WORTH_KEEPING_WORDS = 1.6

Figure = set[Place]


class Letter(Protocol):
    def painted(self, height: int, brush: int) -> Figure:
        """In one piece. A capital reaches from row 0 to the height."""

    def is_legible(self, height: int, brush: int) -> bool: ...


class Sort(NamedTuple):
    """A letter, and what parts it from the one before."""

    letter: Letter
    after_space: bool = False
    after_hyphen: bool = False


class Typesetting:
    def __init__(self, sorts: Sequence[Sort], right_to_left: bool = False) -> None:
        self._mirror = -1 if right_to_left else 1
        self._letters = {sort.letter for sort in sorts}
        self._rows = _broken(sorts)

    @classmethod
    def of_word(cls, word: str) -> "Typesetting":
        return cls([Sort(letter) for letter in map(block_letter, word) if letter])

    def stencil(self, height: int) -> Stencil | None:
        """With the broadest brush that keeps its letters clear. None if none does."""
        for brush in range(round(height / _BRUSHES_TALL), _THINNEST - 1, -1):
            if height >= _LOWEST and all(
                letter.is_legible(height, brush) for letter in self._letters
            ):
                return self._set(height, brush)
        return None

    def side_within(self, width: int, height: int) -> int:
        """As for a word code, a size is the height of the letters."""
        return min(width, height)

    def stencils(self) -> Iterator[Stencil | None]:
        """From small to large."""
        for height in rising_sides(_LOWEST):
            yield (stencil := self.stencil(height))
            if stencil and (stencil.cells >= CELLS.stop or max(stencil.size) >= SIDES.stop):
                return

    def crowded(self) -> Iterator[Stencil]:
        """For letters so intricate that there is no room to keep them clear."""
        return (self._set(height, _THINNEST) for height in range(_LOWEST, 2 * _LOWEST))

    def _set(self, height: int, brush: int) -> Stencil:
        """Everything is set from left to right, and mirrored twice if it reads the other way."""
        rows = [self._row(sorts, height, brush) for sorts in self._rows]
        links = [_link(*pair, height, brush) for row in rows for pair in pairwise(row)]
        above, below = (set[Place]().union(*row) for row in (rows[0], rows[-1]))
        first, last = rows[0][0], rows[-1][-1]
        if len(rows) > 1:
            rail = max(above)[0] + brush
            shift = rail + brush - min(below)[0], (_right(above) - _right(below)) // 2
            links[len(rows[0]) - 1 :] = [_moved(link, *shift) for link in links[len(rows[0]) - 1 :]]
            links.append(_way_back(rows[0][-1], _moved(rows[1][0], *shift), rail))
            below, last = _moved(below, *shift), _moved(last, *shift)
        places = self._facing(above.union(below, *links))
        top, left = map(min, zip(*places, strict=True))
        ends = self._facing({min(first, key=sum)}), self._facing({max(last, key=sum)})
        start, end = (min(_moved(each, -top, -left)) for each in ends)
        return with_gates_near(Mask.around(places), (Heading.UP, start), (Heading.DOWN, end))

    def _row(self, sorts: Sequence[Sort], height: int, brush: int) -> list[Figure]:
        row: list[Figure] = []
        for letter, after_space, _ in sorts:
            figure = self._facing(letter.painted(height, brush))
            left = _right(row[-1]) + 1 + height // 5 + after_space * height // 2 if row else 0
            row.append(_moved(figure, 0, left - min(column for _, column in figure)))
        return row

    def _facing(self, figure: Figure) -> Figure:
        return {(row, column * self._mirror) for row, column in figure}


def _broken(sorts: Sequence[Sort]) -> list[Sequence[Sort]]:
    """The same rows at every size."""
    height, brush = 2 * _LOWEST, 2 * _THINNEST
    widths = [Mask.around(sort.letter.painted(height, brush)).width + brush for sort in sorts]
    *ends, whole = accumulate(widths)
    costs = {
        index: max(end, whole - end) * (1 if any(sorts[index][1:]) else _WORTH_KEEPING_WORDS)
        for index, end in enumerate(ends, 1)
    }
    cut = min(costs, key=lambda index: (costs[index], -index), default=0)
    if not cut or whole <= height * (
        _LONGEST_ROW_OF_WORDS if any(sorts[cut][1:]) else _LONGEST_ROW
    ):
        return [sorts]
    return [sorts[:cut], sorts[cut:]]


def _link(before: Figure, after: Figure, height: int, brush: int) -> Figure:
    """One corridor where they are nearest, and low. A thicker one would look like a stroke."""
    ends, starts = dict(sorted(before)), dict(sorted(after, reverse=True))
    rows = [row for row in range(height - 1 - brush // 2, 0, -1) if row in ends and row in starts]
    if not rows:
        return joined(before | after)
    row = min(rows, key=lambda row: starts[row] - ends[row])
    return {(row, column) for column in range(ends[row] + 1, starts[row])}


def _way_back(before: Figure, after: Figure, rail: int) -> Figure:
    """From the foot of one row's last letter, between the rows, to the head of the next one's."""
    (foot, right), (head, left) = max(before), min(after)
    return {
        *((row, right) for row in range(foot, rail)),
        *((rail, column) for column in range(min(left, right), max(left, right) + 1)),
        *((row, left) for row in range(rail, head)),
    }


def _moved(figure: Figure, down: int, right: int) -> Figure:
    return {(row + down, column + right) for row, column in figure}


def _right(figure: Figure) -> int:
    return max(column for _, column in figure)
