"""Reads a text file in whichever encoding an editor or a spreadsheet saved it."""

import codecs
from typing import BinaryIO

from mazecore.formats.rows import GridError

# Room for four million cells as quoted items of a list, in UTF-16.
_MOST_BYTES = 48_000_000
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(file: BinaryIO) -> str:
    data = file.read(_MOST_BYTES + 1)
    if len(data) > _MOST_BYTES:
        raise GridError("The file is too large for a grid of at most 4 million cells.")
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        # Grid symbols are ASCII, so a wrong guess can only garble a title.
        text = data.decode("cp1252", errors="replace")
    if "\0" in text:
        raise GridError("This is not a text file. Save the grid as plain text or CSV.")
    return text
