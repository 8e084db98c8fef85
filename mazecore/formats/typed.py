"""A typed grid: its walls, its start and its goals."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from mazecore.formats.rows import (
    SYMBOLS,
    GridError,
    Row,
    indent_of,
    marks_open_cells,
    read_rows,
    refuse_oversize,
)
from mazecore.grids.square import SquareGrid

WALLS = "#1"
_IS_OPEN = bytes(chr(byte) not in WALLS for byte in range(256))
_STRAY = re.compile(f"[^ {re.escape(SYMBOLS)}]")


@dataclass(frozen=True)
class TextGrid:
    """A `Terrain`. Cells are numbered row by row, like those of a square maze."""

    symbols: str
    width: int
    entrance: int
    goals: frozenset[int]
    titles: Sequence[str] = field(default=(), compare=False)

    @property
    def height(self) -> int:
        return len(self.symbols) // self.width

    @cached_property
    def grid(self) -> SquareGrid:
        return SquareGrid(self.width, self.height)

    def is_solid(self, cell: int) -> bool:
        return self.symbols[cell] in WALLS

    def name_of(self, cell: int) -> str:
        return "{},{}".format(*self.place(cell))

    def place(self, cell: int) -> tuple[int, int]:
        return divmod(cell, self.width)

    @cached_property
    def neighbours(self) -> Callable[[int], list[int]]:
        """The open cells up, left, right and down. Each way has a table, which is quickest."""
        width = self.width
        is_open = self.symbols.encode().translate(_IS_OPEN)
        above, below = bytes(width) + is_open, is_open[width:] + bytes(width)
        before, after = bytearray(b"\0" + is_open[:-1]), bytearray(is_open[1:] + b"\0")
        before[::width] = after[width - 1 :: width] = bytes(self.height)

        def neighbours(cell: int) -> list[int]:
            found = []
            if above[cell]:
                found.append(cell - width)
            if before[cell]:
                found.append(cell - 1)
            if after[cell]:
                found.append(cell + 1)
            if below[cell]:
                found.append(cell + width)
            return found

        return neighbours

    def cost(self, route: Sequence[int], horizontal: float, vertical: float) -> float:
        across = sum(a // self.width == b // self.width for a, b in pairwise(route))
        return across * horizontal + (len(route) - 1 - across) * vertical


def read_grid(
    text: str, start: tuple[int, int] | None = None, *, needs_start: bool = True
) -> TextGrid:
    """`start` is a row and a column, and overrides any S.

    Unless it `needs_start`, a grid without one starts in the open cell nearest to its middle.
    """
    rows, titles = read_rows(text)
    for row in rows:
        if stray := _STRAY.search(row.cells):
            line, column = row.position(stray.start())
            raise GridError(
                "Line {line}, column {column}: {character} is not a grid symbol. Use # or 1 for a"
                " wall, 0, . or a space for an open cell, S for the start and * or E for a goal.",
                line=line,
                column=column,
                character=repr(stray[0]),
            )
    rows = _rectangle(rows)
    symbols = "".join(row.cells for row in rows)
    goals = frozenset(goal.start() for goal in re.finditer("[*Ee]", symbols))
    if not goals:
        raise GridError(
            "Lines {first} to {last} have no goal. Mark one with * or E.",
            first=rows[0].position(0)[0],
            last=rows[-1].position(0)[0],
        )
    if start:
        first = _given_start(rows, *start)
    elif needs_start or "S" in symbols.upper():
        first = _marked_start(rows, symbols)
    else:
        middle = len(rows) // 2 * len(rows[0].cells) + len(rows[0].cells) // 2
        outwards = (middle + side * step for step in range(len(symbols)) for side in (1, -1))
        first = next(c for c in outwards if 0 <= c < len(symbols) and symbols[c] not in WALLS)
    return TextGrid(symbols, len(rows[0].cells), first, goals, titles)


def _rectangle(rows: list[Row]) -> list[Row]:
    filled = [index for index, row in enumerate(rows) if row.cells.strip()]
    if not filled:
        raise GridError("There is no grid in this text. Type rows such as S0#0*.")
    body = rows[filled[0] : filled[-1] + 1]
    width = max(len(row.cells.rstrip()) for row in body)
    refuse_oversize(width * len(filled))
    if marks_open_cells(body):
        if filled == list(range(filled[0], filled[-1] + 1, 2)):
            body = body[::2]  # double-spaced
        return _equally_long(_unindented(body))

    # The open cells are spaces. Unless walls frame them, they may be the grid's own edge.
    refuse_oversize(width * len(body))
    if all(len(row.cells.rstrip()) == width for row in (body[0], body[-1])):
        return _unindented([row._replace(cells=row.cells.ljust(width)[:width]) for row in body])
    if len(lengths := {len(row.cells) for row in body}) == 1:
        refuse_oversize(max(lengths) * len(body))
        return [row for row in rows if len(row.cells) in lengths]
    return [row._replace(cells=row.cells.ljust(width)[:width]) for row in body]


def _unindented(rows: list[Row]) -> list[Row]:
    indent = indent_of(rows)

    def shifted(row: Row) -> Row:
        return Row(row.cells[indent:], lambda cell: row.position(cell + indent))

    return list(map(shifted, rows)) if indent else rows


def _equally_long(rows: list[Row]) -> list[Row]:
    lengths = [len(row.cells.rstrip()) for row in rows]
    width = Counter(filter(None, lengths)).most_common(1)[0][0]
    # A space that ends a row is a cell only if the row would otherwise be the odd one out.
    padded = len({len(row.cells) for row in rows}) == 1 and any(
        " " in row.cells.rstrip() for row in rows
    )
    if padded:
        width = max(lengths)
    for row, length in zip(rows, lengths, strict=True):
        if not length:
            raise GridError(
                "Line {line} is empty, in the middle of the grid. Remove it, or keep one grid in"
                " each file.",
                line=row.position(0)[0],
            )
        if length != width and not padded:
            line, column = row.position(min(length, width))
            raise GridError(
                "Line {line}, column {column}: this row is {length} wide, but the others are"
                " {width}. Make all rows equally long.",
                line=line,
                column=column,
                length=length,
                width=width,
            )
    return [row._replace(cells=row.cells[:width]) for row in rows]


def _marked_start(rows: list[Row], symbols: str) -> int:
    marks = re.finditer("[Ss]", symbols)
    if not (first := next(marks, None)):
        raise GridError("The grid has no start. Mark one with S, or give --start ROW,COL.")
    if second := next(marks, None):
        row, cell = divmod(second.start(), len(rows[0].cells))
        line, column = rows[row].position(cell)
        raise GridError(
            "Line {line}, column {column}: a second start. Keep just one S.",
            line=line,
            column=column,
        )
    return first.start()


def _given_start(rows: list[Row], row: int, column: int) -> int:
    height, width = len(rows), len(rows[0].cells)
    if not (0 <= row < height and 0 <= column < width):
        raise GridError(
            "The start {start} is off the grid. Rows run from 0 to {rows} and columns from 0 to"
            " {columns}.",
            start=f"{row},{column}",
            rows=height - 1,
            columns=width - 1,
        )
    if rows[row].cells[column] in WALLS:
        line, place = rows[row].position(column)
        raise GridError(
            "Line {line}, column {column}: the start {start} is inside a wall. Choose an open"
            " cell, counting from 0.",
            line=line,
            column=place,
            start=f"{row},{column}",
        )
    return row * width + column
