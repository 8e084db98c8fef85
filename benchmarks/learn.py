"""Learn's slowest frame, from the drop of a large open grid until ten seconds into its searches."""

import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from time import sleep

import pygame

from benchmarks.measuring import Result, medians, milliseconds
from benchmarks.robot import FRAME_MS, Robot
from game.scenes.learn.scene import LearnScene
from game.scenes.requests import Menu


def _slowest_frame(robot: Robot, grid: Path) -> float:
    robot.go(Menu())
    robot.frames(30)
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(grid)))
    times = []
    while not (isinstance(scene := robot.app.scene, LearnScene) and scene.lessons):
        times.append(milliseconds(robot.frame))
        sleep(FRAME_MS / 1000)
    for _ in range(3):
        robot.press("+")
    return max(times + robot.frames(1200))


def _open_grid(folder: Path, side: int) -> Path:
    cells = "S" + "." * (side * side - 2) + "E"
    path = folder / f"{side}.txt"
    path.write_text("\n".join(cells[row * side :][:side] for row in range(side)), encoding="utf-8")
    return path


def run() -> Iterator[Result]:
    with tempfile.TemporaryDirectory() as home:
        robot, sides = Robot(Path(home)), (11, 141, 512)
        drops = (partial(_slowest_frame, robot, _open_grid(Path(home), side)) for side in sides)
        small, *large = medians(3, *drops)
        for side, slowest in zip(sides[1:], large, strict=True):
            name = f"slowest frame, Learn, a dropped {side}×{side}"
            yield Result(name, slowest, small, "ms", "a dropped 11×11", at_most=2)
        robot.close()
