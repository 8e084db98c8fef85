"""The random stream of the code format. Python's own may change between versions."""

import struct
from collections.abc import Iterator
from hashlib import sha256
from itertools import count


class Stream:
    """The same numbers for the same key, on every machine."""

    def __init__(self, key: str) -> None:
        self._words = _words(key.encode("utf-8", "surrogatepass"))

    def below(self, limit: int) -> int:
        """A number from 0 to `limit` - 1. Every call takes a word, also for a limit of 1."""
        return next(self._words) * limit >> 32


def _words(key: bytes) -> Iterator[int]:
    for block in count():
        yield from struct.unpack(">8I", sha256(b"%b:%d" % (key, block)).digest())
