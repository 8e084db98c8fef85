"""What the game costs when it is left alone, and its memory over many mazes. Linux only."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measuring import ROOT, WITHOUT_NUMPY, Result, Skipped, display_variables

# One step starts the clock, so the timer and the saving of the run are in the figure.
_LEFT_ALONE = """
import threading, pygame, game.cli
def step():
    for key in (pygame.K_DOWN, pygame.K_RIGHT):
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=key))
threading.Timer(1, step).start()
game.cli.main(["b60x60-k3j9x2"])
"""
_MANY_MAZES = "from benchmarks.resting import play_many; play_many(sys.argv[1])"


def _cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def _megabytes(field: str) -> float:
    return int(Path("/proc/self/status").read_text().partition(f"{field}:")[2].split()[0]) / 1024


def play_many(home: str) -> None:
    from benchmarks.frames import two_fingers
    from benchmarks.robot import Robot

    robot = Robot(Path(home))
    robot.play("b60x60-k3j9x2")
    for key in "+" * 9 + "-" * 9:
        robot.press(key)
        robot.frames(80)
        two_fingers(robot, 30, spread=0, circling=0.3)
    sizes = []
    for _ in range(200):
        robot.press("n")
        robot.frames(20)
        robot.head_for(robot.playing.round.maze.solution[1], run=True)
        robot.frames(10)
        sizes.append(_megabytes("VmRSS"))
    print(_megabytes("VmHWM"), max(sizes[:40]), max(sizes[-40:]))
    robot.close()


def run() -> Iterator[Result | Skipped]:
    if sys.platform != "linux":
        yield Skipped("left alone, and memory", "needs Linux")
        return
    with tempfile.TemporaryDirectory() as home:
        variables = (
            os.environ | display_variables() | {"LABYRINT_HOME": home, "SDL_AUDIODRIVER": "dummy"}
        )
        game = subprocess.Popen(
            [sys.executable, "-c", WITHOUT_NUMPY + _LEFT_ALONE], cwd=ROOT, env=variables
        )
        try:
            time.sleep(8)
            before = _cpu_seconds(game.pid)
            time.sleep(10)
            percent = (_cpu_seconds(game.pid) - before) * 10
        finally:
            game.kill()
            game.wait()
        yield Result("left alone in mid-run", percent, 100, "%", "one core", at_most=0.03)

        command = [sys.executable, "-c", WITHOUT_NUMPY + _MANY_MAZES, home]
        peak, early, late = map(float, subprocess.check_output(command, cwd=ROOT).split())
    yield Result("peak memory, every zoom", peak, 150, "MB", "the limit", at_most=1)
    yield Result("memory after 200 mazes", late, early, "MB", "after 40", at_most=1.05)
