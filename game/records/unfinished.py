"""Rounds in progress. Each has a row in `unfinished` and, unless 1.0.0 wrote it, in `rounds`."""

from collections.abc import Iterator, Sequence
from sqlite3 import Connection

from game.records import columns
from game.records.attempt import Attempt
from mazecore import Code

_KEPT = 50
# A row of `rounds` outlives its round's other row, so that a game which is still playing that
# round learns of a solution even if another game has taken the round over.
_MARKS_KEPT = 200
_LATEST_FIRST = f"ORDER BY saved_at < {columns.LAST_DATE} DESC, saved_at DESC"
_IN_SERIES = "(id = :series OR id IN (SELECT id FROM rounds WHERE series = :series))"


def latest_first(db: Connection, code: Code | None) -> Iterator[Attempt]:
    rows = db.execute(
        "SELECT id, unfinished.code, milliseconds, time_to_beat, log, gestures, mode,"
        " rival_log, rival_gestures, series FROM unfinished LEFT JOIN rounds USING (id)"
        f" WHERE :code IS NULL OR unfinished.code = :code {_LATEST_FIRST}",
        {"code": code and str(code)},
    ).fetchall()
    for key, text, clock, time_to_beat, moves, gestures, mode, *rival, series in rows:
        if _is_id(key) and (found := columns.code(text)) and (log := columns.log(moves, gestures)):
            yield Attempt(
                key,
                found,
                max(columns.number(clock) or 0, log[-1].milliseconds),
                _is_marked(db, key),
                columns.number(time_to_beat) or None,
                log,
                mode=columns.mode(mode),
                rival_log=columns.log(*rival),
                series=series if _is_id(series) else key,
            )


def keep(db: Connection, attempt: Attempt) -> bool:
    """Returns whether the round is assisted."""
    row = _row(attempt) | {
        "assisted": is_assisted(db, attempt),
        "saved_at": columns.stamp(db, "unfinished", "saved_at"),
    }
    if _is_new(db, attempt):
        _make_room(db, row)
    db.execute(
        "INSERT OR REPLACE INTO unfinished"
        " VALUES (:id, :code, :saved_at, :milliseconds, :assisted, :time_to_beat, :log)",
        row,
    )
    db.execute(
        "INSERT INTO rounds"
        " VALUES (:id, :code, :series, :assisted, :gestures, :mode, :rival_log, :rival_gestures)"
        " ON CONFLICT (id) DO UPDATE SET assisted = :assisted, gestures = :gestures",
        row,
    )
    db.execute(
        "DELETE FROM unfinished WHERE id IN"
        f" (SELECT id FROM unfinished {_LATEST_FIRST} LIMIT -1 OFFSET {_KEPT})"
    )
    return bool(row["assisted"])


def forget(db: Connection, key: str) -> None:
    db.execute("DELETE FROM unfinished WHERE id = ?", [key])


def forget_series(db: Connection, attempt: Attempt) -> None:
    """The maze is finished, so the runs that were given up on the way are of no more use."""
    db.execute(
        f"DELETE FROM unfinished WHERE id IN (:id, :continues) OR {_IN_SERIES}", _row(attempt)
    )


def mark_assisted(db: Connection, codes: Sequence[Code]) -> None:
    rows = [[str(code)] for code in codes]
    for table in ("unfinished", "rounds"):
        db.executemany(f"UPDATE {table} SET assisted = 1 WHERE code = ?", rows)


def is_assisted(db: Connection, attempt: Attempt) -> bool:
    """The solution may have been shown elsewhere, also after the round was read for Continue."""
    return attempt.assisted or _is_marked(db, attempt.id) or _is_marked(db, attempt.continues)


def _is_marked(db: Connection, key: str | None) -> bool:
    marks = db.execute(
        "SELECT assisted FROM unfinished WHERE id = :id"
        " UNION ALL SELECT assisted FROM rounds WHERE id = :id",
        {"id": key},
    ).fetchall()
    return any(mark != 0 for (mark,) in marks)


def _is_new(db: Connection, attempt: Attempt) -> bool:
    return not db.execute("SELECT 1 FROM rounds WHERE id = ?", [attempt.id]).fetchall()


def _make_room(db: Connection, row: dict[str, object]) -> None:
    """Once for each round, so that two games in one series do not keep deleting each other."""
    db.execute("DELETE FROM unfinished WHERE id = :continues", row)
    # Of the runs that Back to start gave up, the one with the most moves stays.
    db.execute(
        f"DELETE FROM unfinished WHERE id IN (SELECT id FROM unfinished WHERE {_IN_SERIES}"
        " ORDER BY length(log) - length(replace(log, ',', '')) DESC LIMIT -1 OFFSET 1)",
        row,
    )
    db.execute(
        "DELETE FROM rounds WHERE id IN (SELECT id FROM rounds WHERE id NOT IN"
        f" (SELECT id FROM unfinished) ORDER BY rowid DESC LIMIT -1 OFFSET {_MARKS_KEPT})"
    )


def _row(attempt: Attempt) -> dict[str, object]:
    log, gestures = columns.log_texts(attempt.log)
    rival = columns.log_texts(attempt.rival_log) if attempt.rival_log else (None, None)
    return attempt._asdict() | {
        "code": str(attempt.code),
        "series": attempt.series or attempt.id,
        "mode": columns.mode_text(attempt.mode),
        "log": log,
        "gestures": gestures,
        "rival_log": rival[0],
        "rival_gestures": rival[1],
    }


def _is_id(value: object) -> bool:
    """One that can be asked for again."""
    return isinstance(value, str) and value.isascii()
