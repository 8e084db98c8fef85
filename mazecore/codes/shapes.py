"""The shapes that a code can name, and the sizes of each."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from mazecore.codes.pictures import stencil_of
from mazecore.grids import letters, outlines
from mazecore.grids.base import Grid
from mazecore.grids.circle import CircleGrid
from mazecore.grids.hexagon import HexagonGrid
from mazecore.grids.square import SquareGrid
from mazecore.grids.triangle import TriangleGrid
from mazecore.problem import CodeError

PICTURE = "picture"


class Shape(NamedTuple):
    make_grid: Callable[..., Grid]
    sizes: range
    usual_size: int = 20
    two_sided: bool = False
    """Whether width and height can differ. Other shapes have one size."""

    def check_size(self, width: int, height: int) -> None:
        limits = {"least": self.sizes[0], "most": self.sizes[-1]}
        if not self.two_sided and (width != height or width not in self.sizes):
            raise CodeError("The size of this shape must be {least} to {most}.", **limits)
        if width not in self.sizes:
            raise CodeError("The width must be {least} to {most}.", **limits)
        if height not in self.sizes:
            raise CodeError("The height must be {least} to {most}.", **limits)

    def size_within(self, width: int, height: int) -> tuple[int, int]:
        """A shape of one size takes the smaller of the two."""
        return (width, height) if self.two_sided else (min(width, height),) * 2

    def nearest_size(self, width: int, height: int) -> tuple[int, int]:
        width, height = (min(max(side, self.sizes[0]), self.sizes[-1]) for side in (width, height))
        return self.size_within(width, height)


_GRIDS = {
    "square": Shape(SquareGrid, range(4, 61), two_sided=True),
    "hex": Shape(HexagonGrid, range(4, 61), two_sided=True),
    "triangle": Shape(TriangleGrid, range(4, 61)),
    "circle": Shape(CircleGrid, range(6, 61)),
}


def shape_names() -> list[str]:
    """Every shape but `word` and `picture`, which need their figure as well."""
    return [*_GRIDS, *outlines.names()]


def shape_named(name: str, word: str = "") -> Shape:
    if name == "word":
        sizes = letters.sizes_of(word)
        return Shape(partial(letters.word_grid, word), sizes, usual_size=sizes[0])
    if word:
        raise CodeError("A word is a shape of its own. Choose a word or a shape, not both.")
    if name in _GRIDS:
        return _GRIDS[name]
    if name in outlines.names():
        outline = outlines.load(name)
        return Shape(outline.grid, range(outline.smallest, 61), usual_size=30)
    raise CodeError(
        "There is no shape called {name}. Choose one of: {names}.",
        name=repr(name),
        names=", ".join(shape_names()),
    )


@lru_cache(maxsize=512)
def cells_of(name: str, figure: str, width: int, height: int) -> int:
    """The figure is a word, or a picture's data."""
    if name == PICTURE:
        return stencil_of(figure, width, height).cells
    if shape_named(name, figure).two_sided:
        return width * height
    return len(grid_of(name, figure, width, height).neighbours)


@lru_cache(maxsize=3)
def grid_of(name: str, figure: str, width: int, height: int) -> Grid:
    """Grids never change, so the mazes of a book share one."""
    if name == PICTURE:
        return stencil_of(figure, width, height).grid()
    shape = shape_named(name, figure)
    return shape.make_grid(width, height) if shape.two_sided else shape.make_grid(width)
