"""A records file of release 1.0.0, and stores that close themselves."""

import shutil
from pathlib import Path

import pytest

from game.records.store import Store
from tests.game.records.samples import sample


@pytest.fixture
def records(home):
    (home / "data").mkdir()
    return Path(shutil.copy(sample(1), home / "data" / "records.sqlite3"))


@pytest.fixture
def open_store(home):
    stores = []

    def open_store(folder=home / "data"):
        stores.append(Store(folder))
        return stores[-1]

    yield open_store
    for store in stores:
        store.close()


@pytest.fixture
def launch(launch_desktop):
    """Here the records' own thread matters."""
    return launch_desktop
