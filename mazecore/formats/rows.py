"""Splits a typed grid into rows of cells, however it was saved."""

import re
from collections.abc import Callable
from typing import NamedTuple

from mazecore.problem import ProblemError

MOST_CELLS = 4_000_000
SYMBOLS = "#10.*EeSs"

_ROOM_FOR_TITLES, _MOST_TITLES = 1000, 20
_PUNCTUATION = " \t\r\n,;\"'[]()"
_SEPARATOR = re.compile("[,;\t]")
_SPELLED_OUT = re.compile(r"[01](?:\.0*(?:[eE][+-]0+)?|[eE][+-]0+)")  # 1.0 or 0E+00
_FIELD = re.compile("(?:^|(?<=[,;\t])) *[\"']?")
_LIST_START = re.compile(r"\s*+(?:[\w: \[\]]++=\s*+)?(?:[\w.]++\()?[\[(]")
_LIST_TOKEN = re.compile(
    r"""#(?= *[,\]])|#.*|"[^"]*"|'[^']*'|[\w.]+\(|[\[\]()]|[^\s,;\[\]()"'#]+|["']"""
)


class GridError(ProblemError, ValueError):
    """The text is not a grid, or could be more than one."""


class Row(NamedTuple):
    cells: str
    position: Callable[[int], tuple[int, int]]
    """A cell's line and column in the file, counted from 1, for messages."""


def refuse_oversize(cells: int) -> None:
    if cells > MOST_CELLS:
        raise GridError("The grid has over 4 million cells. Solve a smaller part of it.")


def read_rows(text: str) -> tuple[list[Row], list[str]]:
    """The rows, and the title lines above them."""
    refuse_oversize(len(text) - sum(map(text.count, _PUNCTUATION)) - _ROOM_FOR_TITLES)
    text = text.replace("\ufeff", "").replace("\xa0", " ").rstrip("\x1a")
    lines = ["" if line.startswith("```") else line for line in re.split("\r*\n|\r", text)]
    refuse_oversize(len(lines) - _ROOM_FOR_TITLES)

    titles: list[str] = []
    first = 0
    for index, line in enumerate(lines):
        if _LIST_START.match(line) and not _is_title(line[_list_start(line) :], ""):
            return _list_rows(lines, index), titles
        if not line.strip(" ,;\t\"'"):
            continue
        if len(titles) == _MOST_TITLES or not _is_title(
            line, "".join(lines[index + 1 : index + 2])
        ):
            break
        titles.append(line.strip(" ,;\t"))
        first = index + 1
    else:
        first = 0  # nothing but titles is more likely a grid of symbols that we do not know
    return _split(
        [_Text(line, number, 1) for number, line in enumerate(lines[first:], first + 1)]
    ), titles


def _list_start(line: str) -> int:
    opening = _LIST_START.match(line)
    return opening.end() if opening else 0


def _is_title(line: str, next_line: str) -> bool:
    """Most of a title is not grid symbols, so that a typing error never drops a row."""
    marks = re.sub(r"""[\s,;"'\[\]()]""", "", line)
    if len(line.rstrip()) != len(next_line.rstrip()):
        # The E and S of "Exercise" are letters of a word.
        marks = re.sub(r"[^\W\d]{3,}", lambda word: _as_word(word[0]), marks)
    return 2 * sum(map(marks.count, SYMBOLS)) < len(marks)


def _as_word(letters: str) -> str:
    return "?" * len(letters) if letters.strip(SYMBOLS) else letters


class _Text(NamedTuple):
    """A row as it was typed."""

    text: str
    line: int
    column: int

    def evenly(self, skip: int = 0, stride: int = 1) -> Row:
        return Row(
            self.text[skip::stride], lambda cell: (self.line, self.column + skip + cell * stride)
        )

    def separated(self) -> Row:
        def position(cell: int) -> tuple[int, int]:
            starts = [field.end() for field in _FIELD.finditer(self.text)]
            return self.line, self.column + (starts[cell] if cell < len(starts) else len(self.text))

        fields = [field.strip(" \"'") or " " for field in _SEPARATOR.split(self.text)]
        return _row_of(fields, position)


def _row_of(fields: list[str], position: Callable[[int], tuple[int, int]]) -> Row:
    cells = "".join(fields)
    if len(cells) != len(fields):
        fields = [field[0] if _SPELLED_OUT.fullmatch(field) else field for field in fields]
        cells = "".join(fields)
    if len(cells) != len(fields):
        cell = next(index for index, field in enumerate(fields) if len(field) != 1)
        line, column = position(cell)
        raise GridError(
            "Line {line}, column {column}: {text} is not one cell. Use one symbol for each cell.",
            line=line,
            column=column,
            text=repr(fields[cell][:20]),
        )
    return Row(cells, position)


def _split(typed: list[_Text]) -> list[Row]:
    bodies = [body for row in typed if (body := row.text.strip(" ,;\t"))]
    if any(map(_SEPARATOR.search, bodies)):
        refuse_oversize(sum(body.count(mark) for body in bodies for mark in ",;\t") // 2)
        rows = [row.separated() for row in typed]
        if marks_open_cells(rows):
            _refuse_empty_cells(rows)
        return rows

    # A spreadsheet quotes a whole row, and leaves separators for its empty columns.
    typed = [_unwrapped(row) for row in typed]
    bodies = [body for row in typed if (body := row.text.strip(" "))]
    alternates = all(" " not in body[::2] and not body[1::2].strip(" ") for body in bodies)
    if alternates and any("0" in body or "." in body for body in bodies):
        return [row.evenly(len(row.text) - len(row.text.lstrip(" ")), 2) for row in typed]
    return [row.evenly() for row in typed]


def marks_open_cells(rows: list[Row]) -> bool:
    """Otherwise its open cells are the blank ones."""
    return any("0" in row.cells or "." in row.cells for row in rows)


def indent_of(rows: list[Row]) -> int:
    return min(len(row.cells) - len(row.cells.lstrip()) for row in rows if row.cells.strip())


def _refuse_empty_cells(rows: list[Row]) -> None:
    indent = indent_of(rows)
    for row in rows:
        if (cell := row.cells.rstrip().find(" ", indent)) >= 0:
            line, column = row.position(cell)
            raise GridError(
                "Line {line}, column {column}: this cell is empty. Give it a symbol too.",
                line=line,
                column=column,
            )


def _unwrapped(row: _Text) -> _Text:
    body = row.text.rstrip(" ,;\t")
    text = body if _SEPARATOR.search(row.text, len(body)) else row.text
    indent = len(text) - len(text.lstrip(",;\t"))
    if quoted := re.fullmatch(r"""[ ,;\t]*(["'])(.*)\1 *""", text):
        return _Text(quoted[2], row.line, row.column + quoted.start(2))
    return _Text(text[indent:], row.line, row.column + indent)


def _list_rows(lines: list[str], first: int) -> list[Row]:
    """A Python list of rows or of lists. It is read as text, never run."""
    groups = [group for group in _bracketed(lines, first) if group]
    if len(groups) == 1 and any(len(item.text) > 1 for item in groups[0]):
        return _split(groups[0])
    if all(len(group) == 1 for group in groups):
        return _split([group[0] for group in groups])
    return [_listed(group) for group in groups]


def _bracketed(lines: list[str], first: int) -> list[list[_Text]]:
    """The items between each bracket and the next."""
    groups: list[list[_Text]] = [[]]
    depth = 0
    for number, line in enumerate(lines[first:], first + 1):
        for token in _LIST_TOKEN.finditer(
            line, _list_start(line) - 1 if number == first + 1 else 0
        ):
            text = token[0]
            if text[0] in "\"'" and len(text) > 1:
                groups[-1].append(_Text(text[1:-1], number, token.start() + 2))
            elif text[-1] in "[(])" and text[0] != "#":
                depth += 1 if text[-1] in "[(" else -1
                groups.append([])
            elif text[0] == "#" and (len(text) > 1 or token.end() == len(line)):
                continue  # a comment
            elif not depth and "=" in lines[first]:
                return groups  # the program goes on after the list
            else:
                groups[-1].append(_Text(text, number, token.start() + 1))
    if depth > 0:
        raise GridError("Line {line}: the list is never closed. Add the missing ].", line=first + 1)
    return groups


def _listed(items: list[_Text]) -> Row:
    def position(cell: int) -> tuple[int, int]:
        return items[min(cell, len(items) - 1)][1:]

    return _row_of([item.text or " " for item in items], position)
