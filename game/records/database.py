"""Opens the records file, and never harms one that it cannot use."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path

from game.records import schema
from game.records.schema import VERSION, DamagedError, NewerFormatError

# SQLite quotes a garbled file in its error messages, and believes the lengths that it finds there.
TROUBLE = (OSError, sqlite3.DatabaseError, NewerFormatError, UnicodeDecodeError, MemoryError)
"""All that using the file can raise."""

_SIGNS_OF_DAMAGE = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_TOOBIG,
    # Our statements are right, so these mean that a table is no longer as it was made.
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_MISMATCH,
)
_COMPANIONS = ("-journal", "-wal", "-shm")


def connect(path: Path | None, patience_ms: int = 0) -> sqlite3.Connection:
    """In today's format. None is an empty database in memory, for playing on without a file."""
    if path:
        _check_header(path)
        path.parent.mkdir(parents=True, exist_ok=True)
    connection = _open(path or ":memory:", patience_ms)
    try:
        with transaction(connection) as version:
            if path and path.stat().st_size % connection.execute("PRAGMA page_size").fetchone()[0]:
                raise DamagedError
        if version < VERSION:
            _upgrade(connection, path)
    except BaseException:
        connection.close()
        raise
    return connection


@contextmanager
def transaction(connection: sqlite3.Connection, *, writing: bool = False) -> Iterator[int]:
    """Yields the version, which is read each time: another game may have migrated the file."""
    with connection:
        connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
        yield schema.version(connection)


def copy_in_memory(path: Path) -> sqlite3.Connection:
    """In today's format, without writing to the file."""
    _check_header(path)
    return _in_memory(lambda copy: _copy(path, copy))


def from_image(image: bytes) -> sqlite3.Connection:
    """In memory and in today's format, from the content of a file."""
    if not image:
        raise DamagedError
    return _in_memory(lambda copy: copy.deserialize(image))


def _in_memory(fill: Callable[[sqlite3.Connection], None]) -> sqlite3.Connection:
    copy = _open(":memory:")
    try:
        fill(copy)
        schema.check(copy)
        _upgrade(copy, None)
    except BaseException:
        copy.close()
        raise
    return copy


def is_damage(error: Exception) -> bool:
    """As opposed to a full, locked or read-only disk, which may pass."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return isinstance(error, DamagedError | UnicodeDecodeError) or code in _SIGNS_OF_DAMAGE


def set_aside(path: Path) -> Path:
    """Renames a damaged file, with what SQLite keeps beside it, and returns the new name."""
    aside = next(name for name in _numbered(path, "damaged") if not name.exists())
    aside.touch(exist_ok=False)  # so that another game cannot take the same name
    try:
        # These go first, or a new file could be mixed up with them.
        for ending in _COMPANIONS:
            with suppress(FileNotFoundError):
                Path(f"{path}{ending}").replace(f"{aside}{ending}")
        return path.replace(aside)
    except OSError:
        aside.unlink()
        raise


def _open(target: Path | str, patience_ms: int = 0) -> sqlite3.Connection:
    connection = sqlite3.connect(target, timeout=patience_ms / 1000, uri=isinstance(target, str))
    connection.text_factory = lambda raw: raw.decode(errors="replace")
    return connection


def _check_header(path: Path) -> None:
    """Reads the version without SQLite, which might write to the file just by opening it."""
    with suppress(FileNotFoundError, NotADirectoryError), path.open("rb") as file:
        header = file.read(64)
        if header.startswith(b"SQLite format 3\0"):
            if int.from_bytes(header[60:], signed=True) > VERSION:
                raise NewerFormatError
            if header[18:19] not in b"\0\1\2":  # SQLite would call the file read-only for ever
                raise DamagedError
        elif header.strip(b"\0"):
            raise DamagedError


def _upgrade(connection: sqlite3.Connection, path: Path | None) -> None:
    with transaction(connection, writing=True) as version:
        if version == VERSION:  # another game was quicker
            return
        if version and path:
            schema.check(connection)
            _keep_copy(path, version)
        schema.migrate(connection)


def _keep_copy(path: Path, version: int) -> None:
    """The caller holds the write lock, so no other game is doing the same."""
    part = path.with_suffix(".part")
    part.unlink(missing_ok=True)
    try:
        with closing(_open(part)) as copy:
            copy.execute("PRAGMA journal_mode = OFF")
            _copy(path, copy)
        part.chmod(path.stat().st_mode)
        # An earlier copy is replaced only by its like, as after a migration that was cut off.
        names = _numbered(path, f"format-{version}-copy")
        part.replace(
            next(n for n in names if not n.exists() or n.read_bytes() == part.read_bytes())
        )
    finally:
        part.unlink(missing_ok=True)


def _copy(path: Path, target: sqlite3.Connection) -> None:
    # Without the transaction, a backup would wait for ever on a file that is locked.
    with closing(_open(f"{path.absolute().as_uri()}?mode=ro")) as source, transaction(source):
        source.backup(target)


def _numbered(path: Path, label: str) -> Iterator[Path]:
    return (path.with_stem(f"{path.stem}-{label}-{number}") for number in count(1))
