"""What the Journey's tests share, and a real game process that travels: journeying SLOT COUNT."""

import os
import sys
from pathlib import Path

from game.records.attempt import Attempt, JourneyStop
from game.records.progress import Progress, note_finish
from game.rounds import journey
from game.scenes.requests import Journey
from tests.support.player import Player


def to_the_map(player, finished=0, stars=3):
    """With so many stops finished in the slot that is in use."""
    mode = JourneyStop(player.settings.slot)

    def finish_all(db):
        for index, code in enumerate(journey.codes()[:finished]):
            note_finish(db, Attempt(str(index), code, 9000, True, None, (), stars, mode))

    player.store.write(finish_all)
    player.go(Journey())
    player.settle()
    return player


def standings(player, slot=0):
    return Progress(player.store).journey(slot).result()


def press(player, *keys):
    for key in keys:
        player.press(key)
        player.settle()


def where(player):
    return journey.label(journey.index_of(player.scene.code))


def travel(player):
    """From the map or a win, through the next maze. Returns its label."""
    while player.scene_name != "Play":
        press(player, "enter")
    player.win()
    return where(player)


if __name__ == "__main__":
    folder, slot = Path(os.environ["LABYRINT_HOME"]), int(sys.argv[1])
    player = to_the_map(Player(folder, size=(360, 640), reduced_motion=True, slot=slot))
    for _ in range(int(sys.argv[2])):
        label = travel(player)
        standings(player)  # reads wait for earlier writes
        print(label, flush=True)
    player.close()
