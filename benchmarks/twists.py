"""Frames with twists beside plain frames, and the slowest frames while a job is at work."""

import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median
from time import sleep

from benchmarks.measuring import Result, medians
from benchmarks.robot import FRAME_MS, Robot

_PAIRS = {
    "all that 60×60 can have": ("b60x60.loops.bridges.keys.gems.dark-k3j9x2", "b60x60-k3j9x2"),
    "all but darkness": ("b60x60.loops.bridges.keys.gems-k3j9x2", "b60x60-k3j9x2"),
    "the Minotaur, bridges, darkness": ("b20x20.bridges.dark.minotaur-k3j9x2", "b20x20-k3j9x2"),
}
_STEPS, _FRAMES_A_STEP = 50, 9
_A_FRAME_AT_60_HZ = 1000 / 60


def _walking(robot: Robot, code: str) -> float:
    robot.play(code)
    robot.frames(240)
    times = []
    for cell in robot.playing.round.maze.solution[1:-1][:_STEPS]:
        robot.head_for(cell)
        times += robot.frames(_FRAMES_A_STEP)
    return median(times)


def _slowest_while_waiting(robot: Robot, code: str, key: str) -> float:
    """In real time, because the job runs on a thread. The frame that changes scene is left out."""
    robot.play(code)
    robot.frames(240)
    scene, times = robot.playing, [0.0]
    robot.press(key)
    while not scene.picture.guide.route:
        took = robot.frame() or 0
        if robot.app.scene is not scene:
            break
        times.append(took)
        sleep(max(FRAME_MS - took, 1) / 1000)
    return max(times)


def run() -> Iterator[Result]:
    with tempfile.TemporaryDirectory() as home:
        robot = Robot(Path(home))
        for name, (twisted, plain) in _PAIRS.items():
            ours, theirs = medians(
                3, partial(_walking, robot, twisted), partial(_walking, robot, plain)
            )
            yield Result(f"median frame, {name}", ours, theirs, "ms", "plain", at_most=1.5)
        for what, key in (("a hint", "h"), ("dealing", "n")):
            largest = (twisted for twisted, _ in _PAIRS.values())
            waits = [partial(_slowest_while_waiting, robot, code, key) for code in largest]
            slowest = max(medians(3, *waits))
            name = f"slowest frame during {what}"
            yield Result(name, slowest, _A_FRAME_AT_60_HZ, "ms", "a frame at 60 Hz", at_most=1)
        robot.close()
