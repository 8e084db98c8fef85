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
def test_both_programs_are_registered_but_a_moved_copy_is_not(download, home, monkeypatch):
    url_handler.register()
    monkeypatch.setattr(sys, "executable", str(download.with_name("Play Labyrint")))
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


if sys.platform == "win32":
    import winreg

    def test_the_registry_names_the_program_without_a_console(download, home, monkeypatch):
        key = r"Software\labyrint-test"
        monkeypatch.setattr(url_handler, "_REGISTRY_KEY", key)
        monkeypatch.setattr(url_handler, "_COMMAND_KEY", key + r"\shell\open\command")
        monkeypatch.setenv("APPDATA", str(home))
        start_menu = home / "Microsoft/Windows/Start Menu/Programs"
        windowless = download.with_name("Play Labyrint")
        windowless.touch()

        url_handler.register()
        command = winreg.QueryValue(winreg.HKEY_CURRENT_USER, url_handler._COMMAND_KEY)
        assert command == f'"{windowless}" "--link" "%1"'
        assert url_handler.is_registered()
        assert "URL=labyrint://" in (start_menu / "Labyrint.url").read_text("utf-16")

        url_handler.unregister()
        assert not url_handler.is_registered()
        assert list(start_menu.iterdir()) == []
