"""Values to and from their columns. SQLite lets any column hold anything, so nothing is trusted."""

import datetime
import time
from collections.abc import Sequence
from sqlite3 import Connection
from zlib import crc32

from game.records.attempt import MOST_STARS, SLOTS, DailyStop, JourneyStop, Mode
from mazecore import Code, CodeError, read_code
from mazecore.play.run import Kind, Move

_LARGEST = 10**10
"""As milliseconds, nearly four months."""
LAST_DATE = 10**11
"""In seconds since 1970: the year 5138."""


def number(value: object, most: int = _LARGEST) -> int | None:
    """A time or a count."""
    return value if isinstance(value, int) and 0 <= value <= most else None


def stars(value: object) -> int:
    return number(value, MOST_STARS) or 0


def code(value: object) -> Code | None:
    try:
        found = read_code(str(value))
    except CodeError:
        return None
    return found if str(found) == value else None


def date(value: object) -> datetime.date | None:
    try:
        found = datetime.date.fromisoformat(str(value))
    except ValueError:
        return None
    return found if str(found) == value else None


def stamp(db: Connection, table: str, column: str) -> float:
    """The time, but after every other in the column, so that a clock set back keeps the order."""
    newest = f"SELECT max({column}) FROM {table} WHERE {column} < {LAST_DATE}"
    latest = db.execute(newest).fetchone()[0]
    return max(time.time(), latest + 0.001 if isinstance(latest, float) else 0)


def mode_text(mode: Mode) -> str | None:
    if isinstance(mode, JourneyStop):
        return f"journey:{mode.slot}"
    return f"{'practice' if mode.practice else 'daily'}:{mode.date}" if mode else None


def mode(value: object) -> Mode:
    day = date(str(value).partition(":")[2])
    modes: list[Mode] = [JourneyStop(slot) for slot in range(SLOTS)]
    modes += [DailyStop(day, practice) for practice in (False, True) if day]
    return next((each for each in modes if mode_text(each) == value), None)


def log_texts(log: Sequence[Move]) -> tuple[str, str]:
    """The log as format 1 has it, and its gestures."""
    text = ",".join([f"{move.cell}:{move.milliseconds}" for move in log])
    return text, _seal(text) + "".join([move.kind.value for move in log])


def log(text: object, gestures: object = None) -> list[Move]:
    """Empty if it makes no sense."""
    try:
        pairs = [(int(cell), int(ms)) for cell, ms in (m.split(":") for m in str(text).split(","))]
    except ValueError:
        return []
    times = [milliseconds for _, milliseconds in pairs]
    if None in map(number, times):
        return []
    kinds = _stored_kinds(str(text), str(gestures))
    if len(kinds) != len(pairs):
        kinds = _inferred_kinds(times)
    return [Move(*pair, kind) for pair, kind in zip(pairs, kinds, strict=True)]


def _seal(text: str) -> str:
    """Ties gestures to their log, which release 1.0.0 may replace without knowing of them."""
    return f"{crc32(text.encode()):08x}:"


def _stored_kinds(text: str, gestures: str) -> list[Kind]:
    seal = _seal(text)
    try:
        return list(map(Kind, gestures.removeprefix(seal))) if gestures.startswith(seal) else []
    except ValueError:
        return []


def _inferred_kinds(times: Sequence[int]) -> list[Kind]:
    """Cells that were entered at the same time were one run."""
    return [
        Kind.ONWARD if index and times[index - 1] == milliseconds else Kind.FIRST
        for index, milliseconds in enumerate(times)
    ]
