"""Opens the records file, and never harms one that it cannot use."""

import sqlite3
from contextlib import suppress
from itertools import count
from pathlib import Path

VERSION = 1

_SCHEMA = (
    """CREATE TABLE mazes (
        code TEXT PRIMARY KEY,
        played_at REAL NOT NULL,
        milliseconds INTEGER,
        moves INTEGER,
        log TEXT
    )""",
    "CREATE INDEX mazes_by_date ON mazes (played_at)",
    """CREATE TABLE unfinished (
        id TEXT PRIMARY KEY,
        code TEXT NOT NULL,
        saved_at REAL NOT NULL,
        milliseconds INTEGER NOT NULL,
        assisted INTEGER NOT NULL,
        time_to_beat INTEGER,
        log TEXT NOT NULL
    )""",
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
)


class NewerFormatError(Exception):
    """A later release wrote the file."""


class DamagedError(sqlite3.DatabaseError):
    """The file is cut short, or is some other program's."""


def connect(path: Path | None, patience_ms: int = 0) -> sqlite3.Connection:
    """None is a database in memory, for playing on without a file."""
    if path:
        _check_header(path)
        path.parent.mkdir(parents=True, exist_ok=True)
    connection = sqlite3.connect(path or ":memory:", timeout=patience_ms / 1000)
    connection.text_factory = lambda raw: raw.decode(errors="replace")
    try:
        if _version(connection) != VERSION:
            _create(connection)
        if path and path.stat().st_size % connection.execute("PRAGMA page_size").fetchone()[0]:
            raise DamagedError
    except BaseException:
        connection.close()
        raise
    return connection


def _check_header(path: Path) -> None:
    """Reads the version without SQLite, which might write to the file just by opening it."""
    with suppress(FileNotFoundError, NotADirectoryError), path.open("rb") as file:
        header = file.read(64)
        if header.startswith(b"SQLite format 3\0"):
            if int.from_bytes(header[60:], signed=True) > VERSION:
                raise NewerFormatError
        elif header.strip(b"\0"):
            raise DamagedError


def _version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise NewerFormatError
    return version


def _create(connection: sqlite3.Connection) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        if _version(connection) == VERSION:  # another game was quicker
            return
        if connection.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise DamagedError
        for statement in _SCHEMA:
            connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {VERSION}")


def is_damage(error: Exception) -> bool:
    """As opposed to a full, locked or read-only disk, which may pass."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    # Our statements are right, so a plain error means that a table or a column is gone.
    damage = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    return isinstance(error, DamagedError) or code in damage


def set_aside(path: Path) -> Path:
    """Renames a damaged file, with its journal, and returns the new name."""
    names = (path.with_stem(f"{path.stem}-damaged-{number}") for number in count(1))
    aside = path.rename(next(name for name in names if not name.exists()))
    with suppress(FileNotFoundError):
        Path(f"{path}-journal").rename(f"{aside}-journal")
    return aside
