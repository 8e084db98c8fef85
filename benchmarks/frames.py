"""Frames at 1920×1080, beside clearing the window and drawing every wall of 60×60."""

import tempfile
from collections.abc import Iterator
from dataclasses import replace
from math import cos, sin
from pathlib import Path
from statistics import median, quantiles

import pygame

from benchmarks.measuring import LARGEST, Result, milliseconds
from benchmarks.robot import Robot
from game.scenes.requests import Learn
from game.view.camera import Camera
from mazecore import Maze, build, read_code

_SQUARE = "b60x60-k3j9x2"
_FRAMES_BETWEEN_RUNS = 12


def _baseline(robot: Robot) -> float:
    maze = build(_SQUARE)
    surface, camera = robot.surface, Camera(maze.grid)
    camera.frame((0, 0, *surface.size))
    (left, top), scale = camera.origin, camera.scale
    walls = [
        (*side.stroke.start, *side.stroke.end)
        for side in maze.grid.sides
        if side.beyond not in maze.links[side.cell]
    ]

    def draw() -> None:
        surface.fill("black")
        for x0, y0, x1, y1 in walls:
            start, end = (
                (left + x0 * scale, top + y0 * scale),
                (left + x1 * scale, top + y1 * scale),
            )
            pygame.draw.line(surface, (76, 194, 255), start, end, 2)
        robot.app.context.window.native.flip()

    return median(milliseconds(draw) for _ in range(60))


def _longest_of_a_few(text: str) -> Maze:
    mazes = (build(replace(read_code(text), seed=str(seed))) for seed in range(12))
    return max(mazes, key=lambda maze: maze.steps)


def _run_along(robot: Robot, until: float) -> list[float]:
    """Along the solution, up to a share of it."""
    round_, times = robot.playing.round, []
    solution = round_.maze.solution
    while len(round_.run.trail) < len(solution) * until:
        depth = len(round_.run.trail)
        robot.head_for(solution[depth], run=depth < len(solution) - 60)
        times += robot.frames(_FRAMES_BETWEEN_RUNS)
    return times


def two_fingers(robot: Robot, frames: int, spread: float, circling: float) -> list[float]:
    """They spread and close again twice, while their middle goes round."""
    times = []
    for frame in range(frames + 1):
        angle = 6.283 * frame / frames
        reach = 0.03 + spread * sin(angle) ** 2
        kind = {0: pygame.FINGERDOWN, frames: pygame.FINGERUP}.get(frame, pygame.FINGERMOTION)
        for finger, side in enumerate((-1, 1)):
            robot.finger(
                kind,
                finger,
                0.5 + circling * cos(angle) + side * reach,
                0.45 + circling * sin(angle),
            )
        times += robot.frames(1)
    return times


def _judged(name: str, steady: list[float], rest: list[float], baseline: float) -> list[Result]:
    slow = quantiles(steady + rest, n=100)[98]
    return [
        Result(f"median frame, {name}", median(steady), baseline, "ms", "all walls", at_most=0.5),
        Result(f"99th percentile, {name}", slow, baseline, "ms", "all walls", at_most=2.5),
    ]


def _playing(robot: Robot, name: str, text: str) -> list[Result]:
    maze = _longest_of_a_few(text)
    robot.app.context.settings.arrow_buttons = "never"
    robot.app.context.finger_seen = False
    robot.play(str(maze.code))
    robot.frames(120)
    _run_along(robot, 0.6)
    steady = _run_along(robot, 0.75)
    pinching = two_fingers(robot, 240, spread=0.18, circling=0)
    for _ in range(3):
        robot.press("+")
        pinching += robot.frames(30)
    steady += _run_along(robot, 0.9) + two_fingers(robot, 360, spread=0, circling=0.25)
    return _judged(name, steady, pinching, _baseline(robot))


def _learning(robot: Robot) -> Iterator[Result]:
    maze = build(_SQUARE)
    robot.go(Learn(maze.code))
    for name, keys in (("Learn, three builders", "4"), ("Learn, two searches", "s1")):
        for key in keys:
            robot.press(key)
        robot.frames(1)
        yield from _judged(name, robot.frames(1500), [], _baseline(robot))


def run() -> Iterator[Result]:
    with tempfile.TemporaryDirectory() as home:
        robot = Robot(Path(home))
        for name, text in {"60×60": _SQUARE, **LARGEST}.items():
            yield from _playing(robot, name, text)
        yield from _learning(robot)
        robot.close()
