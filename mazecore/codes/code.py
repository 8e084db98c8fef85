"""The parts of a maze code, and its canonical form (docs/code-format.md)."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import takewhile
from math import ceil, dist, log

from mazecore.codes.shapes import Shape, cells_of, grid_of, shape_named
from mazecore.codes.twists import MINOTAUR_CELLS, check_company, check_room_for_minotaur, in_order
from mazecore.grids.base import Grid
from mazecore.problem import CodeError

Size = tuple[int, int]

ALGORITHMS = {"b": "backtracker", "p": "prim", "k": "kruskal"}
EXAMPLE = "b20x15-k3j9x2"
LONGEST_SEED = 12

# Nothing that is misread on paper, and no vowels, so that no word turns up on a worksheet.
_FRESH_ALPHABET = "23456789bcdfghjkmnpqrstvwxyz"
_FRESH_LENGTH = 6

# A code is plain ASCII, so that it is safe in a link and a file name.
WORD_ESCAPES = {"æ": "_e", "ø": "_o", "å": "_a"}


@dataclass(frozen=True)
class Code:
    """Names one maze. `str(code)` is the canonical form. Wrong parts raise `CodeError`."""

    algorithm: str
    width: int
    height: int
    seed: str
    shape: str = "square"
    word: str = ""
    twists: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        self._settle_types()
        if self.algorithm not in ALGORITHMS:
            raise CodeError(
                "The algorithm must be b, p or k, as in {example}.",
                example=EXAMPLE,
            )
        self.family().check_size(self.width, self.height)
        if not self.seed:
            raise CodeError("The seed is missing. A code looks like {example}.", example=EXAMPLE)
        if stray := re.search("[^0-9a-z]", self.seed):
            raise CodeError(
                "The seed has the character {character}. Use only 0-9 and a-z.",
                character=repr(stray[0]),
            )
        if len(self.seed) > LONGEST_SEED:
            raise CodeError("The seed is longer than {most} characters.", most=LONGEST_SEED)
        check_company(self.twists, self.shape)
        if "minotaur" in self.twists:
            smallest = self.family().sizes[0]
            check_room_for_minotaur(self.cells, self._cells_at((smallest, smallest)))

    def _settle_types(self) -> None:
        parts = vars(self)  # frozen, but not yet in anyone's hands
        parts["word"] = self.word or ""
        for part in ("algorithm", "seed", "shape", "word"):
            if not isinstance(parts[part], str):
                raise CodeError(
                    "The {part} must be text, not {value}.", part=part, value=repr(parts[part])
                )
        for part in ("width", "height"):
            if not hasattr(parts[part], "__index__"):
                raise CodeError(
                    "The {part} must be a whole number, not {value}.",
                    part=part,
                    value=repr(parts[part]),
                )
            parts[part] = int(parts[part])
        parts["twists"] = in_order(self.twists) if self.twists else ()

    def __str__(self) -> str:
        size = f"{self.width}x{self.height}" if self.family().two_sided else str(self.width)
        ending = ".".join(("", *self.twists)) + f"-{self.seed}"
        if self.shape == "square":
            return f"{self.algorithm}{size}{ending}"
        # With a letter before the dash, no part of this can be read as a square code.
        word = f".{self.word.translate(str.maketrans(WORD_ESCAPES))}." if self.word else ""
        return f"{self.shape}{word}{size}{self.algorithm}{ending}"

    @property
    def short_name(self) -> str:
        """For captions and file names."""
        return str(self)

    @property
    def cells(self) -> int:
        return self._cells_at((self.width, self.height))

    def family(self) -> Shape:
        return shape_named(self.shape, self.word)

    def grid(self) -> Grid:
        return grid_of(self.shape, self.word, self.width, self.height)

    def resized(self, width: int, height: int) -> "Code":
        """The same code at the nearest size that its shape and twists allow."""
        return self._fitted(self.family().nearest_size(width, height), self.twists)

    def twisted(self, twists: Iterable[str]) -> "Code":
        """With these twists instead, at the nearest size. `CodeError` if no size will do."""
        return self._fitted((self.width, self.height), in_order(twists))

    def _fitted(self, size: Size, twists: tuple[str, ...]) -> "Code":
        if "minotaur" in twists:
            wanted, present = size, (self.width, self.height)
            size = min(
                self._minotaur_sizes(wanted[1]),
                key=lambda other: (_unlikeness(other, wanted), _unlikeness(other, present)),
                default=wanted,
            )
        return replace(self, width=size[0], height=size[1], twists=twists)

    def _minotaur_sizes(self, height: int) -> list[Size]:
        """For each width that has room for the Minotaur, the size nearest to a height."""
        shape = self.family()
        if shape.two_sided:
            fewest, most = MINOTAUR_CELLS[0], MINOTAUR_CELLS[-1]
            return [
                (width, min(max(height, ceil(fewest / width)), most // width))
                for width in shape.sizes
            ]
        sizes = ((side, side) for side in shape.sizes)
        small = takewhile(lambda size: self._cells_at(size) < MINOTAUR_CELLS.stop, sizes)
        return [size for size in small if self._cells_at(size) in MINOTAUR_CELLS]

    def _cells_at(self, size: Size) -> int:
        return cells_of(self.shape, self.word, *size)

    def reseeded(self, below: Callable[[int], int]) -> "Code":
        """The same kind of maze with a fresh seed, drawn from the caller's source of numbers."""
        while True:
            picks = (below(len(_FRESH_ALPHABET)) for _ in range(_FRESH_LENGTH))
            seed = "".join(_FRESH_ALPHABET[pick] for pick in picks)
            # In the file name of a second page, b24x24-2.png would be a code of its own.
            if not re.search(r"[bpk]\d+x\d+$", seed):
                return replace(self, seed=seed)


def _unlikeness(size: Size, other: Size) -> float:
    """By ratios, so that a maze which must shrink keeps its proportions."""
    return dist(tuple(map(log, size)), tuple(map(log, other)))
