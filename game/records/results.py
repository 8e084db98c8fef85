"""Best times and unfinished runs: what is asked of the store, and what is put in it."""

import time
from collections.abc import Sequence
from sqlite3 import Connection
from typing import NamedTuple

from game.records.access import Pending, Records
from game.records.attempt import Attempt
from mazecore import Code, CodeError, read_code
from mazecore.play.run import Move

_UNFINISHED_KEPT = 50


class Best(NamedTuple):
    milliseconds: int
    log: Sequence[Move]


class Played(NamedTuple):
    code: Code
    milliseconds: int | None
    moves: int | None
    unfinished: bool


class Results:
    """Readers skip a row that makes no sense, and leave it where it is."""

    def __init__(self, records: Records) -> None:
        self._records = records

    def best(self, code: Code) -> Pending[Best | None]:
        def query(db: Connection) -> Best | None:
            row = db.execute("SELECT milliseconds, log FROM mazes WHERE code = ?", [str(code)])
            milliseconds, log = row.fetchone() or (None, None)
            return Best(milliseconds, _read_log(log)) if isinstance(milliseconds, int) else None

        return self._records.read(query)

    def recent(self, skip: int = 0, most: int = -1) -> Pending[list[Played]]:
        def query(db: Connection) -> list[Played]:
            rows = db.execute(
                "SELECT code, CAST(milliseconds AS INTEGER), CAST(moves AS INTEGER),"
                " code IN (SELECT code FROM unfinished)"
                " FROM mazes ORDER BY played_at DESC LIMIT ? OFFSET ?",
                [most, skip],
            )
            return [Played(code, *rest) for text, *rest in rows if (code := _read_code(text))]

        return self._records.read(query)

    def unfinished(self, code: Code | None = None) -> Pending[Attempt | None]:
        """The latest, on one maze or on any."""

        def query(db: Connection) -> Attempt | None:
            rows = db.execute(
                "SELECT id, code, CAST(milliseconds AS INTEGER), assisted,"
                " CAST(time_to_beat AS INTEGER), log FROM unfinished"
                " WHERE :code IS NULL OR code = :code ORDER BY saved_at DESC",
                {"code": code and str(code)},
            ).fetchall()
            for key, text, milliseconds, assisted, time_to_beat, log in rows:
                if (found := _read_code(text)) and (moves := _read_log(log)):
                    return Attempt(key, found, milliseconds, bool(assisted), time_to_beat, moves)
            return None

        return self._records.read(query)

    def keep_unfinished(self, attempt: Attempt) -> None:
        now = time.time()

        def change(db: Connection) -> None:
            _note_played(db, attempt.code, now)
            db.execute(
                "INSERT INTO unfinished VALUES"
                " (:id, :code, :now, :milliseconds, :assisted, :time_to_beat, :log)"
                " ON CONFLICT (id) DO UPDATE SET saved_at = :now, milliseconds = :milliseconds,"
                " assisted = max(assisted, :assisted), log = :log",
                _columns(attempt) | {"now": now},
            )
            db.execute(
                "DELETE FROM unfinished WHERE id IN"
                " (SELECT id FROM unfinished ORDER BY saved_at DESC LIMIT -1 OFFSET ?)",
                [_UNFINISHED_KEPT],
            )

        self._records.write(change, replaces=("unfinished", attempt.id))

    def forget_unfinished(self, key: str) -> None:
        def change(db: Connection) -> None:
            db.execute("DELETE FROM unfinished WHERE id = ?", [key])

        self._records.write(change, replaces=("unfinished", key))

    def keep_finished(self, attempt: Attempt) -> None:
        now = time.time()

        def change(db: Connection) -> None:
            _note_played(db, attempt.code, now)
            # Compared in SQL, so that of two games at once the faster one always stands.
            db.execute(
                "UPDATE mazes SET milliseconds = :milliseconds, moves = :moves, log = :log"
                " WHERE code = :code AND NOT :assisted"
                " AND (milliseconds IS NULL OR milliseconds > :milliseconds)"
                " AND NOT EXISTS (SELECT 1 FROM unfinished WHERE id = :id AND assisted)",
                _columns(attempt) | {"moves": len(attempt.log)},
            )
            db.execute("DELETE FROM unfinished WHERE id = ?", [attempt.id])

        self._records.write(change)

    def mark_assisted(self, codes: Sequence[Code]) -> None:
        """These mazes' solutions were shown, so no round in progress on them can be a best."""

        def change(db: Connection) -> None:
            rows = [[str(code)] for code in codes]
            db.executemany("UPDATE unfinished SET assisted = 1 WHERE code = ?", rows)

        self._records.write(change)


def _note_played(db: Connection, code: Code, now: float) -> None:
    db.execute(
        "INSERT INTO mazes (code, played_at) VALUES (:code, :now)"
        " ON CONFLICT (code) DO UPDATE SET played_at = :now",
        {"code": str(code), "now": now},
    )


def _columns(attempt: Attempt) -> dict[str, object]:
    log = ",".join([f"{cell}:{milliseconds}" for cell, milliseconds, _ in attempt.log])
    return attempt._asdict() | {"code": str(attempt.code), "log": log}


def _read_log(text: object) -> list[Move]:
    try:
        return [
            Move(int(cell), int(ms)) for cell, ms in (m.split(":") for m in str(text).split(","))
        ]
    except ValueError:
        return []


def _read_code(text: object) -> Code | None:
    try:
        return read_code(str(text))
    except CodeError:
        return None
