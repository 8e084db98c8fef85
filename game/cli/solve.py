"""`labyrint solve`: the way through a maze typed as text."""

import json
import sys
from argparse import Namespace
from pathlib import Path

from game.cli.arguments import UsageError
from game.language.decoding import read_text
from game.language.translation import tr
from mazecore.formats import terrain
from mazecore.formats.typed import TextGrid, read_grid
from mazecore.problem import ProblemError
from mazecore.solver import SEARCHES


def run(options: Namespace) -> None:
    grid = read_grid(_read(options.file), options.start)
    for title in grid.titles:
        print(tr("Skipped the title {title}.", title=repr(title[:80])), file=sys.stderr)

    search = terrain.search(SEARCHES[options.search], grid)
    visited = search.finish()
    route = search.route()
    if not route:
        raise ProblemError(
            "There is no route from the start to a goal. Cells searched: {count}.", count=visited
        )

    path = list(map(grid.place, route))
    cost = round(grid.cost(route, *options.costs), 9)
    if options.json:
        print(json.dumps({"path": path, "length": len(path) - 1, "cost": cost, "visited": visited}))
        return
    print(_with_route(grid, route))
    print(tr("Length: {length}", length=len(path) - 1))
    print(tr("Cost: {cost}", cost=cost))
    print(tr("Route: {route}", route=" ".join(f"({row},{column})" for row, column in path)))


def _read(name: str) -> str:
    try:
        if name == "-":
            return read_text(sys.stdin.buffer) if sys.stdin else ""
        with Path(name).open("rb") as file:
            return read_text(file)
    except OSError as error:
        raise UsageError(
            "Cannot read {path}: {reason}. Check the name.", path=name, reason=error.strerror
        ) from error


def _with_route(grid: TextGrid, route: list[int]) -> str:
    # An S that --start has overridden is just an open cell.
    symbols = list(grid.symbols.upper().replace("S", "."))
    for cell in route:
        symbols[cell] = "@"
    symbols[grid.entrance] = "S"
    rows = range(0, len(symbols), grid.width)
    return "\n".join("".join(symbols[first : first + grid.width]) for first in rows)
