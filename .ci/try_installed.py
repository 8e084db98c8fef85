"""Plays, prints and builds the site with an installed Labyrint, far from its checkout."""

import os
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

import pygame

import game.cli
from game import CHECKOUT

# Through b4x4-a, then to the menu, its shapes, Learn's built-in grid, and the settings.
KEYS = [
    "right right down down left left down right right right",
    *["escape", "f3", "escape", "f5", "s", "escape", "f9"],
]


def labyrint(*arguments: str) -> str:
    command = [Path(sys.executable).with_name("labyrint"), *arguments]
    return subprocess.check_output(command, text=True)


def press_keys() -> None:
    while not pygame.display.get_init():
        time.sleep(0.05)
    for names in KEYS:
        time.sleep(0.7)
        for name in names.split():
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                pygame.event.post(pygame.Event(kind, key=pygame.key.key_code(name)))
    pygame.event.post(pygame.Event(pygame.QUIT))


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    os.environ.update(LABYRINT_HOME=folder, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    assert CHECKOUT is None, "this is the checkout, not an installed copy"
    assert Path(sys.executable).with_name("labyrint-game").exists()
    threading.Thread(target=press_keys, daemon=True).start()
    assert game.cli.main(["b4x4-a"]) == 0
    assert '"moves": 10' in labyrint("best", "--json")
    labyrint("print", "heart20b-a", "word.hei.15b-a", "--solution")
    labyrint("print", "b4x4-a", "--lang", "nb", "-o", "a.svg")
    assert Path("mazes.pdf").read_bytes().startswith(b"%PDF")
    assert "Labyrintkode" in Path("a.svg").read_text(encoding="utf-8")
    labyrint("site", "site")
    assert Path("site/index.html").exists()
    assert list(Path("site").rglob("main.js"))
    print("It plays, prints and builds its site.")
