"""A real game process that wins maze after maze: marathon NAME COUNT."""

import json
import os
import sys
from pathlib import Path

from tests.support.player import Player

player = Player(Path(os.environ["LABYRINT_HOME"]), size=(480, 520), reduced_motion=True)
for number in range(int(sys.argv[2])):
    player.open(f"p4x4-{sys.argv[1]}{number}")
    player.win(pace=100 + number)
    code = player.round.maze.code
    # Reads wait for earlier writes, so this returns once the win is on disk.
    player.results.best(code).result()
    print(json.dumps([str(code), player.elapsed]), flush=True)
    print(player.notice, file=sys.stderr)
player.close()
