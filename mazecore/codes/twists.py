"""The twists that a code can name, and what goes with what."""

import re
from collections.abc import Iterable

from mazecore.problem import CodeError

TWISTS = ("loops", "bridges", "keys", "gems", "dark", "minotaur")

# Fewer cells leave no room to lure it. With more, the search for par takes too long.
MINOTAUR_CELLS = range(36, 401)
_MINOTAUR_COMPANY = {"bridges", "dark", "minotaur"}


def in_order(names: Iterable[str] | str) -> tuple[str, ...]:
    """Each twist once, in canonical order. Also takes one text, such as `Gems, keys`."""
    if isinstance(names, str):
        names = re.findall(r"[^\s.,]+", names)
    chosen = set()
    for name in names if isinstance(names, Iterable) else [names]:
        if not isinstance(name, str) or name.lower() not in TWISTS:
            raise CodeError(
                "There is no twist called {name}. A later release of Labyrint may know it."
                " This one has: {names}.",
                name=repr(name),
                names=", ".join(TWISTS),
            )
        chosen.add(name.lower())
    return tuple(filter(chosen.__contains__, TWISTS))


def check_company(twists: tuple[str, ...], shape: str) -> None:
    if "bridges" in twists and shape != "square":
        raise CodeError(
            "Bridges can only be built in a square maze. Choose the square, or leave out bridges."
        )
    if "minotaur" in twists and not _MINOTAUR_COMPANY.issuperset(twists):
        raise CodeError(
            "The Minotaur brings its own loops, and leaves no time for keys or gems."
            " Leave out loops, keys and gems, or the Minotaur."
        )


def check_room_for_minotaur(cells: int, fewest: int) -> None:
    """`fewest` is the number of cells at the shape's smallest size."""
    least, most = MINOTAUR_CELLS[0], MINOTAUR_CELLS[-1]
    if fewest > most:
        raise CodeError(
            "This shape is too large for the Minotaur, even at its smallest."
            " Choose a shorter word or another shape, or leave out the Minotaur."
        )
    if cells not in MINOTAUR_CELLS:
        raise CodeError(
            "The Minotaur needs a maze of {least} to {most} cells, and this one has {cells}."
            " Change the size, or leave out the Minotaur.",
            least=least,
            most=most,
            cells=cells,
        )
