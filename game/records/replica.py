"""The records in memory, with a note of the rows that each change touches."""

from collections.abc import Sequence
from typing import Any

from game.records import database, schema
from game.records.access import Query, Result

Rows = dict[tuple[str, int], Sequence[Any] | None]
"""The values by table and rowid. None where there is no such row."""


class Replica:
    def __init__(self, image: bytes | None = None) -> None:
        """`image` is the content of a records file."""
        self._db = db = database.connect(None) if image is None else database.from_image(image)
        self._before: Rows = {}
        db.execute("PRAGMA temp_store = MEMORY")
        db.execute("PRAGMA recursive_triggers = ON")  # or a REPLACE would delete unnoticed
        db.create_function("note", -1, self._note)
        self._columns = schema.columns_by_table()
        for table, columns in self._columns.items():
            old = ", ".join(f"old.{column}" for column in ("rowid", *columns))
            for event, values in (("INSERT", "new.rowid"), ("UPDATE", old), ("DELETE", old)):
                db.execute(
                    f"CREATE TEMP TRIGGER {table}_{event} AFTER {event} ON {table}"
                    f" BEGIN SELECT note('{table}', {values}); END"
                )

    def run(self, query: Query[Result]) -> tuple[Result, Rows, Rows]:
        """Its answer, and the rows that it touched, as they were and as they are."""
        before: Rows = {}
        self._before = before
        with database.transaction(self._db):
            answer = query(self._db)
        return answer, before, {place: self._row(*place) for place in before}

    def put(self, rows: Rows) -> None:
        """All or none. Raises one of `database.TROUBLE` if they do not fit the tables."""
        self._before = {}
        with database.transaction(self._db):
            for (table, rowid), values in rows.items():
                if table not in self._columns:
                    raise schema.DamagedError
                if values is None:
                    self._db.execute(f"DELETE FROM {table} WHERE rowid = ?", [rowid])
                else:
                    names, marks = ", ".join(self._columns[table]), ", ?" * len(values)
                    statement = f"REPLACE INTO {table} (rowid, {names}) VALUES (?{marks})"
                    self._db.execute(statement, [rowid, *values])

    def image(self) -> bytes:
        return self._db.serialize()

    def close(self) -> None:
        self._db.close()

    def _note(self, table: str, rowid: int, *values: object) -> None:
        self._before.setdefault((table, rowid), values or None)

    def _row(self, table: str, rowid: int) -> Sequence[Any] | None:
        names = ", ".join(self._columns[table])
        found = self._db.execute(f"SELECT {names} FROM {table} WHERE rowid = ?", [rowid])
        return next(iter(found.fetchall()), None)
