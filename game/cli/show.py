"""`labyrint show`: a maze as text or JSON."""

import json
from argparse import Namespace

from game.cli.stored import existing_store, mark_assisted
from game.cli.text_picture import text_picture
from game.language import names
from game.language.translation import tr
from mazecore import build
from mazecore.codes.code import ALGORITHMS


def run(options: Namespace) -> None:
    maze = build(" ".join(options.code))
    code = maze.code
    if options.solution:
        with existing_store() as store:
            mark_assisted(store, [code])
    if options.json:
        report = {
            "code": str(code),
            "algorithm": ALGORITHMS[code.algorithm],
            "shape": code.shape,
            "width": code.width,
            "height": code.height,
            "cells": len(maze.links),
            "entrance": maze.entrance,
            "exit": maze.exit,
            "passages": maze.passages,
            "solution": maze.solution,
            "steps": maze.steps,
            "dead_ends": maze.dead_ends,
        }
        print(json.dumps(report))
        return
    print(text_picture(maze, options.solution))
    algorithm = tr(names.ALGORITHMS[code.algorithm])
    print(f"{code} · {names.size_of(code)} · {algorithm} · {names.figures_of(maze)}")
