"""Splits a class list into rows of cells, however it was typed or saved."""

import csv
import re
import unicodedata
from typing import BinaryIO, NamedTuple

from mazecore.problem import ProblemError

MOST_BYTES = 1_000_000
MOST_CELLS = 20_000

# In the order in which a tie is settled, as a comma can also stand within a name.
_SEPARATORS = "\t;|,"
_DECLARED = re.compile(r'"?sep=(.)"?[\s,;]*', re.IGNORECASE)
_FILLED_CELL = re.compile(rf"\w[^\r\n{_SEPARATORS}]*")
_CONTENT = re.compile(r"[^\W_]|\?\?")  # ?? is what a wrong encoding leaves of a name
_QUOTED = re.compile(r'"[^"]*"')
# Control characters, marks that only steer the layout, and the fence round a list from a chat.
_UNSEEN = re.compile(
    r"\x1b\[[\d;]*m|[\0-\b\x0e-\x1f\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]|```\w*"
)
_LINE_END = re.compile("\r*\n|[\r\v\f\u2028\u2029]")
# Office's two containers, and what else school systems export.
_DOCUMENT = re.compile(rb"PK\x03\x04|\xd0\xcf\x11\xe0|%PDF|{\\rtf|\W{0,9}<(?i:html|table|[!?])")


class ClassListError(ProblemError, ValueError):
    """The text is no class list, or could be read in more than one way."""


class Row(NamedTuple):
    line: int
    cells: list[str]
    text: str
    """Its first line as it was typed."""

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    @property
    def shown(self) -> str:
        """For a message."""
        text = ", ".join(" ".join(cell.split()) for cell in self.filled)
        return text if len(text) <= 50 else text[:49] + "…"


def class_text(file: BinaryIO) -> str:
    from game.language.decoding import KOREAN, decode  # its tables are slow to load

    data = file.read(MOST_BYTES + 1)
    if not _DOCUMENT.match(data):
        _refuse_past(MOST_BYTES, len(data))
        if "\0" not in (text := decode(data, KOREAN)):
            return text
    raise ClassListError(
        "This is a workbook or a document, not a text file. Save it as CSV, or copy the names"
        " and paste them."
    )


def _lines_of(text: str) -> list[str]:
    _refuse_past(MOST_BYTES, len(text))
    # macOS can keep an accent, or a part of a Korean syllable, as a character of its own.
    text = _UNSEEN.sub("", unicodedata.normalize("NFC", text))
    lines = _LINE_END.split(re.sub(r"[^\S\t\r\n\v\f\u2028\u2029]", " ", text))
    _refuse_past(MOST_CELLS, len(_FILLED_CELL.findall(text)))
    _refuse_past(csv.field_size_limit(), max(map(len, lines)))
    return lines


def read_rows(text: str) -> list[Row]:
    """Those that have anything in them."""
    lines = [line.rstrip() for line in _lines_of(text)]
    first = next((index for index, line in enumerate(lines) if line), 0)
    if declared := _DECLARED.fullmatch(lines[first]):
        separator, lines[first] = declared[1], ""
    else:
        separator = _separator(lines)
    after_quote = re.compile(f'" +(?={re.escape(separator)})')
    tidied = (after_quote.sub('"', line) + "\n" for line in lines)
    reader = csv.reader(tidied, delimiter=separator, skipinitialspace=True, strict=True)
    rows, line = [], 1
    try:
        for cells in reader:
            if any(map(_CONTENT.search, cells)):
                rows.append(Row(line, list(map(_tidy, cells)), lines[line - 1]))
            line = reader.line_num + 1
    except csv.Error as error:
        raise ClassListError(
            "Line {line}: a quotation mark is not closed, or text follows it. Remove the marks.",
            line=line,
        ) from error
    return rows


def _separator(lines: list[str]) -> str:
    """The one that divides the most lines."""
    bare = [_QUOTED.sub("x", line).strip() for line in lines]
    return max(_SEPARATORS, key=lambda mark: sum(mark in line for line in bare))


def _tidy(cell: str) -> str:
    cell = re.sub(" +", " ", cell.strip()) if _CONTENT.search(cell) else ""
    return cell[1:-1] if cell.startswith("'") and cell.endswith("'") else cell


def _refuse_past(most: int, found: int) -> None:
    if found > most:
        raise ClassListError(
            "The list is too long: it may have 1 MB and {most} cells. Keep one class in it.",
            most=MOST_CELLS,
        )
