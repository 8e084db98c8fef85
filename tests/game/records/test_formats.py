"""Every format opens whole, and release 1.0.0 can stay open while its file is migrated."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from game.records import schema
from game.records.attempt import DailyStop, JourneyStop
from game.records.progress import DailyResult, Score, Standing
from game.records.results import Results
from game.rounds.round import Round
from mazecore import read_code
from mazecore.play.run import Kind, Move
from tests.game.records.samples import (
    SAMPLE_TIMES,
    SMALL,
    attempt,
    everything,
    listed_times,
    sample,
    sql,
    times,
)

# Every statement with which release 1.0.0 writes.
OLD_PLAYED = (
    "INSERT INTO mazes (code, played_at) VALUES (:code, :now)"
    " ON CONFLICT (code) DO UPDATE SET played_at = :now"
)
OLD_UNFINISHED = (
    "INSERT INTO unfinished VALUES"
    " (:id, :code, :now, :milliseconds, :assisted, :time_to_beat, :log)"
    " ON CONFLICT (id) DO UPDATE SET saved_at = :now, milliseconds = :milliseconds,"
    " assisted = max(assisted, :assisted), log = :log"
)
OLD_TRIM = (
    "DELETE FROM unfinished WHERE id IN"
    " (SELECT id FROM unfinished ORDER BY saved_at DESC LIMIT -1 OFFSET 50)"
)
OLD_FINISHED = (
    "UPDATE mazes SET milliseconds = :milliseconds, moves = :moves, log = :log"
    " WHERE code = :code AND NOT :assisted"
    " AND (milliseconds IS NULL OR milliseconds > :milliseconds)"
    " AND NOT EXISTS (SELECT 1 FROM unfinished WHERE id = :id AND assisted)"
)
OLD_FORGET = "DELETE FROM unfinished WHERE id = :id"
OLD_MARK = "UPDATE unfinished SET assisted = 1 WHERE code = :code"
OLD_SETTING = "INSERT OR REPLACE INTO settings VALUES (:name, :value)"


@pytest.fixture
def old_game(records):
    """It has the file open from before the migration."""
    usual = {"id": "old", "code": "b4x4-a", "now": 4e9, "assisted": 0, "time_to_beat": None}

    def write(*statements, **values):
        with db:
            for statement in statements:
                db.execute(statement, usual | values)

    with closing(sqlite3.connect(records)) as db:
        write(OLD_TRIM)
        yield write


def kinds(log):
    return "".join(move.kind.value for move in log)


@pytest.mark.parametrize("version", range(1, schema.VERSION + 1))
def test_what_the_first_format_held_is_in_every_sample(launch, labyrint, records, version):
    shutil.copy(sample(version), records)
    assert listed_times(labyrint).items() >= SAMPLE_TIMES.items()
    player = launch(size=None)
    settings = player.settings
    assert (settings.theme, settings.window_width, settings.window_height) == ("light", 900, 700)
    assert len(player.results.best(SMALL).result().log) == 10
    round_ = Round.restored(player.results.unfinished(read_code("k9x9-a")).result())
    assert (len(round_.run.trail), round_.elapsed(0)) == (6, 1200)
    assert (round_.assisted, round_.time_to_beat) == (True, 41300)


def test_the_second_format_opens_whole(records, open_store):
    shutil.copy(sample(2), records)
    found, code, day = everything(open_store()), read_code("p4x4-a"), date(2026, 12, 24)
    assert [(str(row.code), row.stars) for row in found["played"][:3]] == [
        ("b4x4-a", None),
        ("p4x4-a", 3),
        ("k9x9-a", None),
    ]
    assert found["journey"] == [{}, {code: Standing(3, 1, True)}, {}]
    assert found["dailies"] == {day: DailyResult(code, 2000, 6, 3, False)}
    assert found["scores"] == [Score(7, 120, day)]
    latest = found["latest"]
    assert (latest.mode, kinds(latest.log), kinds(latest.rival_log)) == (
        DailyStop(date(2026, 12, 25)),
        "fofb",
        "fooooooooo",
    )
    assert (kinds(found["bests"][1].log), found["settings"].slot) == ("ffffff", 1)


def test_a_migration_only_adds_tables_and_keeps_a_copy(records, open_store):
    def dump(path):
        with closing(sqlite3.connect(path)) as db:
            return set(db.iterdump())

    earlier = records.with_name("records-format-1-copy-1.sqlite3")
    earlier.write_text("an earlier copy")
    before = dump(records)
    assert times(open_store()) == SAMPLE_TIMES
    assert {line[:12] for line in dump(records) ^ before} == {"CREATE TABLE"}
    assert before < dump(records)
    copy = records.with_name("records-format-1-copy-2.sqlite3")
    assert (dump(copy), sql(copy, "PRAGMA user_version")) == (before, [(1,)])
    assert earlier.read_text() == "an earlier copy"


def test_without_a_copy_nothing_is_migrated_and_all_is_shown(records, open_store, labyrint):
    in_the_way, before = records.with_suffix(".part"), records.read_bytes()
    in_the_way.mkdir()
    assert listed_times(labyrint) == SAMPLE_TIMES
    store = open_store()
    verdict = Results(store).keep_finished(attempt(800)).result()
    assert (verdict.previous_best, verdict.new_best, records.read_bytes()) == (900, True, before)
    in_the_way.rmdir()
    store.close()
    assert listed_times(labyrint) == SAMPLE_TIMES | {"b4x4-a": 800}


def test_an_older_file_that_is_copied_back_is_migrated_again(records, open_store):
    store = open_store()
    Results(store).keep_finished(attempt(800))
    shutil.copy(sample(1), records)
    assert (times(store), list(store.problems)) == (SAMPLE_TIMES, [])


def test_the_old_release_writes_on(old_game, open_store):
    store = open_store()
    assert times(store) == SAMPLE_TIMES
    old_game(OLD_SETTING, name="theme", value='"contrast"')
    old_game(OLD_PLAYED, OLD_UNFINISHED, OLD_TRIM, milliseconds=70, log="1:0,2:0,6:50")
    found = everything(store)
    assert (found["settings"].theme, kinds(found["latest"].log)) == ("contrast", "fof")
    round_ = Round.restored(found["latest"])
    assert [round_.undo(0) and round_.run.cell for _ in range(2)] == [2, 0]


def test_its_better_time_does_not_get_our_gestures(old_game, open_store):
    results = Results(open_store())
    log = [Move(1, 0), Move(0, 9, Kind.BACK), Move(1, 20)]
    results.keep_finished(attempt(800, log=log))
    assert results.best(SMALL).result() == (800, log)
    old_game(OLD_PLAYED, OLD_FINISHED, OLD_FORGET, milliseconds=5, moves=3, log="1:0,2:0,6:5")
    assert results.best(SMALL).result() == (5, [Move(1, 0), Move(2, 0, Kind.ONWARD), Move(6, 5)])
    assert results.recent().result()[0] == (SMALL, 5, 3, False, 2)


def test_its_changes_to_a_round_of_ours_are_followed(old_game, open_store):
    results = Results(open_store())
    log = [Move(1, 0), Move(0, 9, Kind.BACK)]
    results.keep_unfinished(attempt(id="old", log=log, mode=JourneyStop(1)))
    for text, gestures in (("1:0,2:0", "fo"), ("1:0,2:0,6:5", "fof")):
        old_game(OLD_UNFINISHED, milliseconds=70, log=text)
        assert kinds(results.unfinished(SMALL).result().log) == gestures
    old_game(OLD_MARK)
    assert results.unfinished(SMALL).result().assisted
    old_game(OLD_FORGET)
    assert results.unfinished(SMALL).result() is None
