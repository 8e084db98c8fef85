"""The parts of a maze code, and its canonical form (docs/code-format.md)."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from mazecore.codes.shapes import Shape, grid_of, shape_named
from mazecore.grids.base import Grid
from mazecore.problem import CodeError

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

    def __post_init__(self) -> None:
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

    def __str__(self) -> str:
        size = f"{self.width}x{self.height}" if self.family().two_sided else str(self.width)
        if self.shape == "square":
            return f"{self.algorithm}{size}-{self.seed}"
        # With a letter before the dash, no part of this can be read as a square code.
        word = f".{self.word.translate(str.maketrans(WORD_ESCAPES))}." if self.word else ""
        return f"{self.shape}{word}{size}{self.algorithm}-{self.seed}"

    def family(self) -> Shape:
        return shape_named(self.shape, self.word)

    def grid(self) -> Grid:
        return grid_of(self.shape, self.word, self.width, self.height)

    def resized(self, width: int, height: int) -> "Code":
        """The same code at the nearest size that its shape allows."""
        width, height = self.family().nearest_size(width, height)
        return replace(self, width=width, height=height)

    def reseeded(self, below: Callable[[int], int]) -> "Code":
        """The same kind of maze with a fresh seed, drawn from the caller's source of numbers."""
        while True:
            picks = (below(len(_FRESH_ALPHABET)) for _ in range(_FRESH_LENGTH))
            seed = "".join(_FRESH_ALPHABET[pick] for pick in picks)
            # In the file name of a second page, b24x24-2.png would be a code of its own.
            if not re.search(r"[bpk]\d+x\d+$", seed):
                return replace(self, seed=seed)
