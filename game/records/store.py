"""Runs queries on the records file, or in memory for as long as the file cannot be used."""

import sqlite3
from collections import deque
from collections.abc import Hashable
from pathlib import Path
from typing import Any

from game.language.translation import later
from game.records import FILE_NAME, database
from game.records.access import Query, Ready, Result
from mazecore.problem import ProblemError

_WAIT_FOR_LOCK_MS = 5000

_DAMAGED = later("The records file was damaged. It is kept as {path}, and a new one is begun.")
_NEWER = later(
    "The records in {path} are from a newer Labyrint, and are left untouched. Update the game to"
    " use them. Until then nothing is saved."
)
_CANNOT_SAVE = later(
    "Cannot save to {path} ({reason}). You can play on. Check that the disk is writable and not"
    " full."
)


class Store:
    """Never raises. What goes wrong turns up in `problems`, once, for the player to read."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.problems: deque[ProblemError] = deque()
        self._told: set[str] = set()
        self._connection: sqlite3.Connection | None = None
        self._identity: int | None = None
        self._unwritten: dict[Hashable, Query[object]] = {}
        self._stand_in: sqlite3.Connection | None = None

    @property
    def in_memory(self) -> bool:
        """Whether the file could not be used, the last time that it was tried."""
        return self._stand_in is not None

    def read(self, query: Query[Result]) -> Ready[Result]:
        if self._stand_in is None:
            try:
                return Ready(self._on_file(query))
            except (OSError, sqlite3.Error, database.NewerFormatError) as error:
                self._give_up(error)
        assert self._stand_in
        return Ready(query(self._stand_in))

    def write(self, change: Query[Result], replaces: Hashable = None) -> Ready[Result]:
        key = replaces or object()
        self._unwritten.pop(key, None)
        self._unwritten[key] = change
        results = self._flush()
        if self._stand_in:
            with self._stand_in:
                return Ready(change(self._stand_in))
        return Ready(results[-1])

    def _flush(self) -> list[Any]:
        def all_changes(connection: sqlite3.Connection) -> list[Any]:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                return [change(connection) for change in self._unwritten.values()]

        try:
            results = self._on_file(all_changes)
        except (OSError, sqlite3.Error, database.NewerFormatError) as error:
            self._give_up(error)
            return []
        self._unwritten.clear()
        if self._stand_in:
            self._stand_in.close()
            self._stand_in = None
        return results

    def _on_file(self, query: Query[Result]) -> Result:
        try:
            return query(self._connected())
        except sqlite3.DatabaseError as error:
            if not database.is_damage(error):
                raise
        self._disconnect()
        # Another game may have met the same damage, and begun a sound file already.
        if self._identity == self._file_identity():
            self._tell(_DAMAGED, path=database.set_aside(self.path))
        return query(self._connected())

    def _connected(self) -> sqlite3.Connection:
        if self._identity != self._file_identity():
            self._disconnect()
        # Once the file has failed, waiting for it each time would pile the changes up.
        patience = 0 if self._stand_in else _WAIT_FOR_LOCK_MS
        if not self._connection:
            self._identity = self._file_identity()
            self._connection = database.connect(self.path, patience)
            self._identity = self._file_identity()
        self._connection.execute(f"PRAGMA busy_timeout = {patience}")
        return self._connection

    def _file_identity(self) -> int | None:
        return self.path.stat().st_ino if self.path.exists() else None

    def _give_up(self, error: Exception) -> None:
        """Carry on in memory, with what can still be read, until the file takes a change again."""
        newer = isinstance(error, database.NewerFormatError)
        reason = getattr(error, "strerror", None) or error
        self._tell(_NEWER if newer else _CANNOT_SAVE, path=self.path, reason=reason)
        if self._stand_in:
            return
        self._stand_in = database.connect(None)
        # A copy would wait for ever on a file that another program has locked.
        if self._connection and getattr(error, "sqlite_errorcode", 0) != sqlite3.SQLITE_BUSY:
            try:
                self._connection.backup(self._stand_in)
            except sqlite3.Error:
                self._stand_in = database.connect(None)

    def _tell(self, message: str, **values: object) -> None:
        if message not in self._told:
            self._told.add(message)
            self.problems.append(ProblemError(message, **values))

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def close(self) -> None:
        if self._unwritten:
            self._flush()
        self._disconnect()
        if self._stand_in:
            self._stand_in.close()
