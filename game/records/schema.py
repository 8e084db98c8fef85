"""The tables of each format, and the way from one format to the next."""

import sqlite3
from contextlib import closing

_FORMAT_1 = (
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

# Only new tables. Release 1.0.0 may still be open, and it inserts by position: one more column
# in a table of its own would make it take the file for damaged.
_FORMAT_2 = (
    "CREATE TABLE finishes (code TEXT PRIMARY KEY, stars INTEGER NOT NULL, gestures TEXT)",
    """CREATE TABLE rounds (
        id TEXT PRIMARY KEY,
        code TEXT NOT NULL,
        series TEXT NOT NULL,
        assisted INTEGER NOT NULL,
        gestures TEXT NOT NULL,
        mode TEXT,
        rival_log TEXT,
        rival_gestures TEXT
    )""",
    """CREATE TABLE journey (
        slot INTEGER NOT NULL,
        code TEXT NOT NULL,
        stars INTEGER NOT NULL,
        tries INTEGER NOT NULL,
        hinted INTEGER NOT NULL,
        PRIMARY KEY (slot, code)
    )""",
    """CREATE TABLE dailies (
        date TEXT PRIMARY KEY,
        code TEXT NOT NULL,
        milliseconds INTEGER NOT NULL,
        moves INTEGER NOT NULL,
        stars INTEGER NOT NULL,
        assisted INTEGER NOT NULL
    )""",
    """CREATE TABLE scores (
        id TEXT PRIMARY KEY,
        mazes INTEGER NOT NULL,
        steps INTEGER NOT NULL,
        date TEXT NOT NULL
    )""",
)

_MIGRATIONS = (_FORMAT_1, _FORMAT_2)
VERSION = len(_MIGRATIONS)


class NewerFormatError(Exception):
    """A later release wrote the file."""


class DamagedError(sqlite3.DatabaseError):
    """The file is cut short or garbled, or is some other program's."""


def version(db: sqlite3.Connection) -> int:
    """0 for an empty database."""
    found: int = db.execute("PRAGMA user_version").fetchone()[0]
    if found > VERSION:
        raise NewerFormatError
    if found < 0 or (not found and db.execute("SELECT 1 FROM sqlite_master").fetchone()):
        raise DamagedError
    return found


def migrate(db: sqlite3.Connection, to: int = VERSION) -> None:
    """Inside the caller's transaction."""
    for statements in _MIGRATIONS[version(db) : to]:
        for statement in statements:
            db.execute(statement)
    db.execute(f"PRAGMA user_version = {to}")


def check(db: sqlite3.Connection) -> None:
    """Reads the whole database, and raises unless it is a sound one of its format."""
    with closing(sqlite3.connect(":memory:")) as model:
        migrate(model, to=version(db))
        tables = model.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        whole = all(_columns(model, table) <= _columns(db, table) for (table,) in tables)
    if not whole or db.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
        raise DamagedError


def columns_by_table() -> dict[str, list[str]]:
    """Of today's format, in their order."""
    found: dict[str, list[str]] = {}
    with closing(sqlite3.connect(":memory:")) as model:
        migrate(model)
        for table, column in model.execute(
            "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
            " WHERE t.type = 'table' ORDER BY c.cid"
        ):
            found.setdefault(table, []).append(column)
    return found


def _columns(db: sqlite3.Connection, table: str) -> set[tuple[str, int]]:
    return set(db.execute("SELECT name, pk FROM pragma_table_info(?)", [table]))
