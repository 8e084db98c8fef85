"""A winning run as a short text for a link (docs/links.md).

Each move is told as a choice among those that the rules allow, so a text can name no other.
"""

from collections.abc import Iterator

from mazecore.codes.digits import (
    DIGITS,
    as_bits,
    as_digits,
    count_bits,
    read_count,
    zeros_before_one,
)
from mazecore.play.rules import Rules
from mazecore.play.run import Kind, Move, Run

_TICK_MS = {"1": 50, "2": 200}
"""By the text's first character, finest first."""
_MOST_MOVES_A_DIGIT = 3


class _Walk:
    """A run, and what may come next in it."""

    def __init__(self, rules: Rules) -> None:
        self.run = Run(rules)
        self._way_back: list[int] = []

    def choices(self) -> list[tuple[int, bool]]:
        """Each cell, and whether it is reached by an undo. The likeliest come first."""
        run = self.run
        cells = sorted(run.rules.moves(run.state), key=lambda cell: cell == run.came_from)
        return [(cell, False) for cell in cells] + [(cell, True) for cell in self._way_back[-1:]]

    def go(self, cell: int, undo: bool, milliseconds: int) -> None:
        if undo:
            self._way_back.pop()
        else:
            self._way_back.append(self.run.cell)
        self.run.apply(Move(cell, milliseconds, Kind.BACK if undo else Kind.FIRST))


def pack(run: Run, milliseconds: int, room: int) -> str:
    """Empty unless the run was won at that time, and fits in `room` characters."""
    if not run.won or len(run.log) > room * _MOST_MOVES_A_DIGIT:
        return ""
    times = [move.milliseconds for move in run.log]
    for mark, tick in _TICK_MS.items():
        if times == sorted(times) and times[-1] // tick == milliseconds // tick:
            text = mark + as_digits("".join(_bits(run, tick)))
            if len(text) <= room:
                return text
    return ""


def unpack(text: str, rules: Rules, milliseconds: int) -> list[Move]:
    """Empty unless the whole text tells of a walk that wins at that time."""
    tick = _TICK_MS.get(text[:1])
    if not tick or not set(text) <= set(DIGITS):
        return []
    walk, bits, ticks = _Walk(rules), iter(as_bits(text[1:])), 0
    try:
        while not walk.run.won:
            choices = walk.choices()
            choice = choices[zeros_before_one(bits, most=len(choices) - 1)]
            ticks += read_count(bits)
            walk.go(*choice, ticks * tick)
    except StopIteration:
        return []
    if next(bits, None) or ticks != milliseconds // tick:
        return []
    *log, last = walk.run.log
    return [*log, last._replace(milliseconds=milliseconds)]


def _bits(run: Run, tick: int) -> Iterator[str]:
    walk, ticks = _Walk(run.rules), 0
    for cell, milliseconds, kind in run.log:
        choices, choice = walk.choices(), (cell, kind is Kind.BACK)
        yield "0" * choices.index(choice) + "1" * (choice != choices[-1])
        yield count_bits(milliseconds // tick - ticks)
        ticks = milliseconds // tick
        walk.go(*choice, milliseconds)
