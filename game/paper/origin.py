"""Tells which mazes one of our own saved files holds."""

import re

from mazecore import Code, read_code

HEAD_BYTES = 4096
_FIRST_CODE = re.compile(
    rb"/Creator \(Labyrint\) /Title \(([\w.-]+)"
    rb"|<desc>Labyrint</desc><title>([\w.-]+)"
)
_PNG_TITLE = re.compile(rb"tEXtSoftware\0Labyrint.{4}(.{4})tEXtTitle\0", re.DOTALL)


def first_code(head: bytes) -> Code | None:
    """From the first `HEAD_BYTES` of a file. None if the file is not ours."""
    if found := _FIRST_CODE.search(head):
        return read_code((found[1] or found[2]).decode())
    if found := _PNG_TITLE.search(head):
        length = int.from_bytes(found[1]) - len("Title\0")
        return read_code(head[found.end() :][:length].decode("latin-1").partition(" ")[0])
    return None
