"""What the tests of the records share."""

import json
import os
import sqlite3
from contextlib import closing
from pathlib import Path

from game.records.attempt import Attempt
from game.records.progress import Progress
from game.records.results import Results
from game.records.settings import SavedSettings
from mazecore import read_code
from mazecore.play.run import Move

SMALL = read_code("b4x4-a")
SAMPLE_TIMES = {"b4x4-a": 900, "hex5x4b-a": 3400}


def sample(version):
    return Path(__file__).with_name(f"format-{version}.sqlite3")


def attempt(milliseconds=500, code=SMALL, moves=1, **fields):
    log = [Move(1 - index % 2, index) for index in range(moves)]
    plain = Attempt(os.urandom(8).hex(), code, milliseconds, False, None, log, stars=2)
    return plain._replace(**fields)


def sql(path, statement, *values):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement, values).fetchall()


def times(store):
    played = Results(store).recent().result()
    return {str(row.code): row.milliseconds for row in played if row.milliseconds is not None}


def listed_times(labyrint):
    done = labyrint("best", "--json")
    assert done.stderr == ""
    return {row["code"]: row["milliseconds"] for row in json.loads(done.stdout)}


def everything(store):
    results, progress = Results(store), Progress(store)
    played = results.recent().result()
    return {
        "settings": SavedSettings(store).settings,
        "played": played,
        "bests": [results.best(row.code).result() for row in played],
        "latest": results.unfinished().result(),
        "unfinished": [results.unfinished(row.code).result() for row in played],
        "journey": [progress.journey(slot).result() for slot in range(3)],
        "dailies": progress.dailies().result(),
        "scores": progress.scores().result(),
    }


def told(store):
    return " ".join(map(str, store.problems))


def verdict_of(player):
    """Reads wait for earlier writes, and the next frame hears the answer."""
    player.results.best(player.round.maze.code).result()
    player.settle()
    return player.round.verdict
