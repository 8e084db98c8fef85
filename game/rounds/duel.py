"""A match between two players: its mazes, its score and who starts early. It is never stored."""

from collections.abc import Sequence
from enum import Enum

from game.rounds import fresh
from mazecore import Code, Maze
from mazecore.work import Work

SEATS = (0, 1)
"""Left and right, or above and below."""
WINS_NEEDED = 3
HEAD_START_MS = 2000
DEAD_HEAT_MS = 50
"""Within this, the order says more about the keyboard and the frame rate than the players."""

_MOST_OVERSIZE = 1.6


class Size(Enum):
    """In cells. The largest is still legible on half a phone."""

    EASY = 49
    MEDIUM = 121
    LARGE = 225


def deal(like: Code, size: Size) -> Work[Maze]:
    """Of the same kind, but never dark: the leader's lantern would show the other the way."""
    twists = [twist for twist in like.twists if twist != "dark"]
    model = like.twisted(()).resized(1, 1)
    # A figure or a word cannot be that small. One's own picture is kept as long as it is legible.
    if model.cells > (Size.LARGE if like.picture else size).value * _MOST_OVERSIZE:
        model = Code(like.algorithm, 5, 5, like.seed)
    while True:
        yield 0
        larger = model.resized(model.width + 1, model.height + 1)
        if abs(larger.cells - size.value) > abs(model.cells - size.value) or larger == model:
            break
        model = larger
    return (yield from fresh.ready((yield from fresh.another(model.twisted(twists)))))


class Match:
    def __init__(self) -> None:
        self.wins = [0 for _ in SEATS]
        self.last_winner: int | None = None
        """None before the first round, and after a dead heat."""

    @property
    def champion(self) -> int | None:
        return next((seat for seat in SEATS if self.wins[seat] >= WINS_NEEDED), None)

    def wait_of(self, seat: int) -> int:
        """How long after the other it starts the next round."""
        return HEAD_START_MS if seat == self.last_winner else 0

    def score(self, finishes: Sequence[float | None]) -> None:
        """When each reached the exit, if at all. A dead heat is run again, with no head start."""
        first = min(time for time in finishes if time is not None)
        level = [
            seat
            for seat, time in enumerate(finishes)
            if time is not None and time - first <= DEAD_HEAT_MS
        ]
        self.last_winner = level[0] if len(level) == 1 else None
        if self.last_winner is not None:
            self.wins[self.last_winner] += 1
