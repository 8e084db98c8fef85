"""Thousands of random events in every scene. Nothing may crash, and no wall may be crossed."""

from itertools import pairwise
from random import Random

import networkx
import pygame
import pytest

from game.scenes.requests import Learn, Menu, Print, Recent
from game.ui.events import Phase
from mazecore import read_code
from mazecore.work import at_once
from tests.support import CASES, SHAPED

KEYS = [
    *["up", "down", "left", "right"] * 6,
    *"wasdqezcuuhlrnpofmtb123+-.",
    *["shift+right", "shift+down", "tab", "shift+tab", "enter", "space", "escape", "backspace"],
    *["f1", "f2", "f3", "f4", "f5", "f9", "f11", "ctrl+v", "ctrl+c", "ctrl+l", "ctrl+p", "ctrl+a"],
]
FINGER = [Phase.DOWN, Phase.UP, Phase.MOVE, Phase.MOVE]
PAD = ["A", "B", "X", "Y", "START", "DPAD_UP", "DPAD_LEFT", "DPAD_DOWN", "DPAD_RIGHT"]


def act(player, chance):
    width, height = player.surface.size
    place = (chance.randint(-20, width + 20), chance.randint(-20, height + 20))
    if player.scene_name == "Play" and chance.random() < 0.4:
        place = [axis + chance.randint(-40, 40) for axis in player.pixel_of(player.run.cell)]
    choices = [
        (
            30,
            lambda: player.post_key(chance.choice(KEYS), down=chance.random() < 0.5),
        ),
        (20, lambda: player.finger(chance.choice(FINGER), place, chance.randrange(3))),
        (8, lambda: player.mouse(chance.choice(FINGER), place)),
        (6, lambda: player.click(place)),
        (4, lambda: player.pad(chance.choice(PAD))),
        (2, lambda: player.post(pygame.MOUSEWHEEL, y=1, precise_y=chance.uniform(-30, 30))),
        (
            2,
            lambda: player.post(
                pygame.TEXTINPUT, text=chance.choice(["ø", "😀", "\u202e", "{", "9"])
            ),
        ),
        (1, lambda: player.post(chance.choice([pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED]))),
        (1, lambda: player.resize((chance.randint(480, 900), chance.randint(520, 800)))),
        (0.2, lambda: player.post(pygame.DROPFILE, file=str(CASES / "textbook.txt"))),
        (8, lambda: player.tick(chance.choice([1, 16, 100, 600]))),
    ]
    weights, actions = zip(*choices, strict=True)
    chance.choices(actions, weights)[0]()


@pytest.mark.parametrize("seed", range(len(SHAPED)))
def test_monkey(launch_desktop, monkeypatch, seed):
    for name in ("printer.open_file", "url_handler.register", "url_handler.unregister"):
        monkeypatch.setattr(f"game.desktop.{name}", lambda *_: None)
    monkeypatch.setattr("game.desktop.printer.print_file", lambda _: "")
    monkeypatch.setattr("game.desktop.files.save", lambda _, path, **__: at_once(lambda: [path]))
    chance, code = Random(seed), read_code(SHAPED[seed])
    monkeypatch.setattr(
        "game.rounds.fresh.numbers_from", lambda *_: Random(chance.random()).randrange
    )
    player, visited = launch_desktop(size=(640, 700)), set()

    def win():
        player.settings.always_run = False
        player.open(str(code))
        player.tick()
        player.win()

    starts = [Menu(code), Recent(Menu()), Print(code, Menu()), Learn(code)]
    for start in [*starts, win, *[lambda: player.open(str(code))] * 5]:
        player.settle()
        start() if callable(start) else player.scene.go(start)
        player.tick()
        for _ in range(150):
            visited.add(player.scene_name)
            act(player, chance)
            if player.scene_name == "Play":
                run, maze = player.run, player.round.maze
                walked = [maze.entrance, *(cell for cell, _, _ in run.log)]
                assert all(onward in maze.links[cell] for cell, onward in pairwise(walked))
                assert run.trail == networkx.shortest_path(
                    networkx.path_graph(walked), walked[0], walked[-1]
                )
                assert [time for _, time, _ in run.log] == sorted(time for _, time, _ in run.log)
    assert len(visited) == 6
