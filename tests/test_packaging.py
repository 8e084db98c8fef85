"""What stops the build of a download. .ci/test_download.py tries one that was built."""

import importlib
from pathlib import Path

import pytest

from tests.support import ROOT


@pytest.fixture
def load(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging")
    return importlib.import_module


def test_an_archive_over_the_limit_is_not_kept(load, monkeypatch, entropy, home):
    build = load("build")
    monkeypatch.setattr(build, "MOST_MEGABYTES", 0.01)
    folder = home / "Downloads" / "Labyrint-1.2.0"
    folder.mkdir()
    (folder / "program").write_bytes(bytes(20_000))
    assert build.archive(folder).is_file()
    (folder / "program").write_bytes(entropy.randbytes(20_000))
    with pytest.raises(SystemExit, match="must stay under"):
        build.archive(folder)
    assert list(folder.parent.iterdir()) == [folder]


def test_a_library_with_no_known_licence_is_named(load, monkeypatch, home):
    licences = load("licences")
    monkeypatch.setenv("PATH", str(home))
    monkeypatch.setattr(licences.metadata, "distributions", list)
    with pytest.raises(SystemExit, match=r"No licence is known for .*libstray\.so"):
        licences.write_licences(home, [("libstray.so", home / "libstray.so", "BINARY")], home)


@pytest.mark.parametrize("name", ["libnew-e7027ec5.so.14.0.0", "libnew.7.dylib", "new.dll"])
def test_so_is_one_that_pygame_adds(load, monkeypatch, name):
    licences = load("licences")
    monkeypatch.setattr(licences.metadata, "files", lambda _: [])
    monkeypatch.setattr(licences, "_in_pygames_source", lambda _: {"LICENSE.sdl2.txt": b"text"})
    with pytest.raises(SystemExit, match="No licence is known for new in"):
        licences._of_pygames_libraries("2.5.8", [Path("SDL2.dll"), Path(name)])
