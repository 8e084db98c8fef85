"""Registering links, wherever the game is installed."""

import os
import subprocess
import sys

import pytest

from game.desktop import url_handler
from tests.support import needs

pytestmark = pytest.mark.system

ENTRY = ".local/share/applications/labyrint.desktop"
LINK = "labyrint://b4x4-a?t=5000&x=1"


@pytest.fixture
def download(home, monkeypatch):
    """Its program writes down its arguments."""
    program = home / "Zoë's games 100% $fun" / "labyrint"
    program.parent.mkdir()
    program.write_text('#!/bin/sh\nprintf "%s\\n" "$@" > opened\n')
    program.chmod(0o755)
    monkeypatch.setattr(url_handler, "IS_DOWNLOAD", True)
    monkeypatch.setattr(sys, "executable", str(program))
    return program


@needs("xdg-open", "xdg-mime")
def test_a_link_reaches_a_download_in_an_awkward_folder(download, home):
    url_handler.register()
    # Without a display, xdg-open does not look for the link's handler.
    subprocess.run(["xdg-open", LINK], env=os.environ | {"DISPLAY": "none", "BROWSER": "false"})
    assert (home / "opened").read_text().splitlines() == ["--link", LINK]
    url_handler.unregister()
    assert list((home / ENTRY).parent.glob("labyrint*")) == []


@needs("xdg-mime")
def test_a_moved_copy_is_not_registered(download, home, monkeypatch):
    url_handler.register()
    assert url_handler.is_registered()
    monkeypatch.setattr(sys, "executable", str(home / "else where" / "labyrint"))
    assert not url_handler.is_registered()
    url_handler.unregister()
    assert not (home / ENTRY).exists()


@needs("xdg-mime", "desktop-file-validate")
def test_an_awkward_path_is_quoted_in_the_launcher_entry(download, home, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(home / 'my "games" 100% $fun'))
    url_handler.register()
    [entry] = home.glob("my*/applications/labyrint.desktop")
    assert rf'Exec="{home}/my \\"games\\" 100%% \\$fun/applications/' in entry.read_text()
    assert subprocess.run(["desktop-file-validate", entry]).returncode == 0


@needs("xdg-mime")
def test_a_relative_data_folder_is_ignored(home, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", "relative")
    url_handler.register()
    assert (home / ENTRY).is_file()
    assert not (home / "relative").exists()
