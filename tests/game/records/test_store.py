"""Nothing is lost: not to a kill, a second game, a damaged file or a newer release."""

import json
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from game.records.attempt import Attempt
from game.records.results import Results
from game.records.store import Store
from mazecore import read_code
from mazecore.play.run import Move
from tests.support import unprivileged, until

FIRST_FORMAT = Path(__file__).with_name("format-1.sqlite3")


@pytest.fixture
def records(home):
    (home / "data").mkdir()
    return Path(shutil.copy(FIRST_FORMAT, home / "data" / "records.sqlite3"))


def marathon(name, mazes=10**6):
    script = Path(__file__).with_name("marathon.py")
    return [sys.executable, str(script), name, str(mazes)]


def best_times(labyrint):
    done = labyrint("best", "--json")
    assert done.stderr == ""
    return {row["code"]: row["milliseconds"] for row in json.loads(done.stdout)}


def test_the_first_format_opens_whole(launch, labyrint, records):
    assert best_times(labyrint) == {"b4x4-a": 900, "hex5x4b-a": 3400}
    player = launch(size=None)
    assert (player.context.settings.theme, player.surface.size) == ("light", (900, 700))
    player.click("Continue")
    assert (str(player.scene.code), len(player.run.trail), player.elapsed) == ("k9x9-a", 6, 1200)
    assert (player.round.assisted, player.round.time_to_beat) == (True, 41300)
    assert len(player.context.results.best(read_code("b4x4-a")).result().log) == 10


@pytest.mark.parametrize("batch", range(5))
def test_killed_at_random_moments(labyrint, batch):
    """Ten kills in each of five batches. The game names a maze once its win has been stored."""
    chance, finished = Random(batch), {}
    for life in range(10):
        game = subprocess.Popen(marathon(f"life{life}x"), stdout=subprocess.PIPE, text=True)
        lines = [game.stdout.readline()]
        time.sleep(chance.uniform(0, 0.15))
        game.kill()
        lines += game.stdout.readlines()
        game.wait()
        finished |= dict(json.loads(line) for line in lines if line.endswith("\n"))
        assert finished.items() <= best_times(labyrint).items()
    assert len(finished) >= 10


def test_a_crash_loses_less_than_a_second(launch, home):
    player = launch("b20x20-a")
    for _ in range(40):
        player.walk(1)
        player.wait(130, frame=65)
        player.context.results.unfinished().result()
        with closing(sqlite3.connect(home / "data" / "records.sqlite3")) as db:
            [(stored,)] = db.execute("SELECT milliseconds FROM unfinished")
        assert player.elapsed - stored < 1000


def test_two_games_at_once(labyrint):
    games = [
        subprocess.Popen(marathon(name, 25), stdout=subprocess.PIPE, text=True) for name in "ab"
    ]
    finished = dict(
        json.loads(line) for game in games for line in game.communicate()[0].splitlines()
    )
    assert (len(finished), best_times(labyrint)) == (50, finished)


def test_of_two_games_the_faster_time_stands(home):
    stores, code = [Store(home), Store(home)], read_code("b4x4-a")
    for store, milliseconds in zip(stores, (500, 900), strict=True):
        Results(store).keep_finished(
            Attempt(str(milliseconds), code, milliseconds, False, None, [Move(1, 0)])
        )
        assert Results(store).best(code).result().milliseconds == 500
        store.close()


DAMAGE = {
    "cut in half": lambda data: data[: len(data) // 2],
    "cut by a little": lambda data: data[:-100],
    "cut to a stub": lambda data: data[:10],
    "overwritten": lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
    "not a database": lambda _: b"shopping list\n" * 20,
    "another program's": lambda data: data[:60] + bytes(4) + data[64:],
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_file_is_set_aside(launch, labyrint, records, kind):
    damaged = DAMAGE[kind](records.read_bytes())
    records.write_bytes(damaged)
    records.with_name("records-damaged-1.sqlite3").write_text("earlier")
    player = launch("p4x4-a")
    assert "records-damaged-2.sqlite3" in player.notice
    player.win(pace=10)
    player.close()
    assert records.with_name("records-damaged-2.sqlite3").read_bytes() == damaged
    assert best_times(labyrint) == {"p4x4-a": 50}


def test_nonsense_in_a_sound_file_is_passed_over(launch, records):
    with closing(sqlite3.connect(records)) as db, db:
        db.execute("UPDATE settings SET value = '[' WHERE name = 'theme'")
        db.execute("UPDATE settings SET value = '-5' WHERE name = 'window_width'")
        db.execute("INSERT OR REPLACE INTO settings VALUES ('maze', '\"q\"'), ('sound', '7')")
        db.execute("UPDATE unfinished SET log = '9999:1,x'")
        db.execute("UPDATE mazes SET log = '4:0,15:1'")
        db.execute("INSERT INTO mazes VALUES ('junk', 9e9, 'fast', NULL, 5)")
    player = launch(size=None)
    assert (player.scene.unfinished, player.surface.width) == (None, 1024)
    player.press("f4")
    player.settle()
    player.click("b4x4-a")
    player.settle()
    player.win(pace=10)
    assert "Previous best 0:00.90" in player.texts()


def test_a_newer_file_is_left_untouched(launch, labyrint, records):
    with closing(sqlite3.connect(records)) as db:
        db.executescript("PRAGMA journal_mode = WAL; PRAGMA user_version = 3")
    before = records.read_bytes()
    player = launch("b4x4-a")
    assert "newer Labyrint" in player.notice
    player.win()
    player.close()
    listing = labyrint("best", "--json")
    assert (listing.returncode, listing.stdout, "newer Labyrint" in listing.stderr) == (1, "", True)
    assert (records.read_bytes(), list(records.parent.iterdir())) == (before, [records])


def test_without_a_folder_it_plays_on_and_saves_when_it_can(launch, labyrint, home):
    (home / "data").write_text("a file in the way")
    player = launch("b4x4-a")
    assert player.notice.startswith("Cannot save")
    player.win(pace=100)
    player.press("r")
    player.win(pace=200)
    assert "Previous best 0:00.90" in player.texts()
    (home / "data").unlink()
    player.close()
    assert best_times(labyrint) == {"b4x4-a": 900}


@pytest.mark.parametrize("trouble", ["read-only", "full"])
def test_a_disk_that_takes_nothing(labyrint, records, trouble):
    before, command = records.read_bytes(), marathon("a", 2)
    if trouble == "full":
        pytest.importorskip("resource")
        command = ["sh", "-c", 'ulimit -f 1; exec "$0" -B "$@"', *command]
    else:
        records.parent.chmod(0o555)
        command = unprivileged(command)
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    records.parent.chmod(0o755)
    assert (done.returncode, len(done.stdout.splitlines())) == (0, 2)
    assert "Cannot save" in done.stderr
    assert (records.read_bytes(), len(best_times(labyrint))) == (before, 2)


def test_a_lock_that_outlasts_our_patience_loses_nothing(launch, labyrint, records, monkeypatch):
    monkeypatch.setattr("game.records.store._WAIT_FOR_LOCK_MS", 50)
    with closing(sqlite3.connect(records)) as other:
        other.execute("BEGIN EXCLUSIVE")
        player = launch("p4x4-a")
        assert "database is locked" in player.notice
        player.win(pace=1000)
    player.close()
    assert best_times(labyrint) == {"b4x4-a": 900, "hex5x4b-a": 3400, "p4x4-a": 5000}


def test_a_locked_file_stalls_no_frame(launch, labyrint, records):
    player = launch("p4x4-a")
    with closing(sqlite3.connect(records)) as other:
        other.execute("BEGIN EXCLUSIVE")
        player.walk(pace=10)
        waiting = player.context.results.best(player.scene.code)
        player.wait(800, frame=100)
        assert (player.scene_name, waiting.done()) == ("Win", False)
    until(waiting.done)
    player.close()
    assert best_times(labyrint)["p4x4-a"] == 50
