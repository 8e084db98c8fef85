"""Reads a text file in whichever encoding an editor or a spreadsheet saved it."""

from typing import BinaryIO

from mazecore.formats.rows import GridError

# Room for four million cells as quoted items of a list, in UTF-16.
_MOST_BYTES = 48_000_000
# Left to choose among all that it knows, chardet often takes short Norwegian for something else.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("utf-32", "utf-32-le", "utf-32-be", "cp1252", "cp949"),
)
_ENOUGH_TO_TELL = 16


def read_text(file: BinaryIO) -> str:
    data = file.read(_MOST_BYTES + 1)
    if len(data) > _MOST_BYTES:
        raise GridError("The file is too large for a grid of at most 4 million cells.")
    # Loading chardet takes as long as solving 50,000 cells, and plain ASCII has no need of it.
    plain = data.isascii() and b"\0" not in data
    text = data.decode("ascii" if plain else _encoding_of(data), errors="replace")
    if "\0" in text:
        raise GridError("This is not a text file. Save the grid as plain text or CSV.")
    return text


def _encoding_of(data: bytes) -> str:
    import chardet

    sample = _like_prose(data) * (1 + _ENOUGH_TO_TELL // len(data))
    found = chardet.detect(sample, max_bytes=len(sample), include_encodings=_ENCODINGS)
    return found["encoding"] or "cp1252"


def _like_prose(data: bytes) -> bytes:
    """The same encoding, without what misleads chardet about a grid.

    Many tabs look binary to it, no-break spaces look Korean, and a title such as "BMW" starts
    like a picture file. 0x80 is valid wherever 0xA0 is, except in Korean.
    """
    spaced = data.replace(b"\0\xa0", b"\0 ").replace(b"\xa0\0", b" \0")
    return spaced.translate(bytes.maketrans(b"\t\x1a\xa0", b"  \x80")).lower()
