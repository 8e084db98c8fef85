"""Splits a class list into rows of cells, however it was typed or saved."""

import csv
import re
import unicodedata
from typing import BinaryIO, NamedTuple

from mazecore.problem import ProblemError

MOST_BYTES = 1_000_000
MOST_LINES = 5000

# In the order in which a tie is settled, as a comma can also stand within a name.
_SEPARATORS = "\t;|,"
_DECLARED = re.compile(r'"?sep=(.)"?[\s,;]*', re.IGNORECASE)
_QUOTED = re.compile(r'"[^"]*"')
_UNSEEN = re.compile("[\ufeff\u200b\u200e\u200f\u202a-\u202e\u2060\xad\x1a]")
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


def lines_of(text: str) -> list[str]:
    _refuse_past(MOST_BYTES, len(text))
    # macOS can keep an accent, or a part of a Korean syllable, as a character of its own.
    text = _UNSEEN.sub("", unicodedata.normalize("NFC", text))
    lines = _LINE_END.split(re.sub(r"[^\S\t\r\n\v\f\u2028\u2029]", " ", text))
    _refuse_past(MOST_LINES, sum(bool(line.strip(f' "{_SEPARATORS}')) for line in lines))
    return lines


def read_rows(text: str) -> list[Row]:
    """Those that have anything in them."""
    lines = [line.rstrip() for line in lines_of(text)]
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
            if any(map(str.isalnum, "".join(cells))):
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
    return re.sub(" +", " ", cell.strip()) if any(map(str.isalnum, cell)) else ""


def _refuse_past(most: int, found: int) -> None:
    if found > most:
        raise ClassListError(
            "The list is too long: it may have 1 MB and {most} lines. Keep one class in it.",
            most=MOST_LINES,
        )
