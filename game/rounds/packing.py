"""A winning run as a short text for a link (docs/links.md).

Each move is told as a choice among those that the rules allow, so a text can name no other.
"""

from collections.abc import Iterator

from mazecore.play.rules import Rules
from mazecore.play.run import Kind, Move, Run

# With an x, part of the text could be read as a code.
_DIGITS = "0123456789abcdefghijklmnopqrstuvwyz"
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
            text = mark + _as_digits("".join(_bits(run, tick)))
            if len(text) <= room:
                return text
    return ""


def unpack(text: str, rules: Rules, milliseconds: int) -> list[Move]:
    """Empty unless the whole text tells of a walk that wins at that time."""
    tick = _TICK_MS.get(text[:1])
    if not tick or not set(text) <= set(_DIGITS):
        return []
    walk, bits, ticks = _Walk(rules), iter(_as_bits(text[1:])), 0
    try:
        while not walk.run.won:
            choices = walk.choices()
            choice = choices[_zeros_before_one(bits, most=len(choices) - 1)]
            ticks += _read_count(bits)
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
        yield _count_bits(milliseconds // tick - ticks)
        ticks = milliseconds // tick
        walk.go(*choice, milliseconds)


def _count_bits(count: int) -> str:
    """Elias's gamma code of one more, so that a small count is short."""
    binary = f"{count + 1:b}"
    return "0" * (len(binary) - 1) + binary


def _read_count(bits: Iterator[str]) -> int:
    length = _zeros_before_one(bits)
    return int("".join(["1", *[next(bits) for _ in range(length)]]), 2) - 1


def _zeros_before_one(bits: Iterator[str], most: int | None = None) -> int:
    zeros = 0
    while zeros != most and next(bits) == "0":
        zeros += 1
    return zeros


def _as_digits(bits: str) -> str:
    number, digits = int(f"1{bits}", 2), []  # the 1 keeps the leading zeros
    while number:
        number, digit = divmod(number, len(_DIGITS))
        digits.append(_DIGITS[digit])
    return "".join(reversed(digits))


def _as_bits(digits: str) -> str:
    number = 0
    for digit in digits:
        number = number * len(_DIGITS) + _DIGITS.index(digit)
    return f"{number:b}"[1:]
