"""Twists as text, blocks and JSON."""

import json
import re
from math import atan2, dist, tau

import networkx
import pytest

from game.cli.text_legend import symbols_of
from mazecore import build, drawing
from tests.support import SHAPED

KINDS = ["k8x6", "b10x10", "hex7x8b", "triangle8p", "circle10b"]
TWISTED = [
    *(f"{kind}.{twists}" for kind in KINDS for twists in ("loops.keys.gems", "minotaur")),
    *("k8x6.loops.bridges.keys.gems", "b7x7.bridges.minotaur", "b4x4.keys.gems"),
]


@pytest.mark.parametrize("kind", TWISTED)
@pytest.mark.thorough
def test_following_the_stops_gives_the_solution(labyrint, kind):
    for seed in range(6):
        maze = build(f"{kind}-{seed}")
        shown = labyrint("show", maze.code, "--solution").stdout
        listed = re.search("in turn: (.*)", shown)
        cells = {symbol: cell for cell, symbol in symbols_of(maze, True).items()}
        trodden = networkx.Graph(maze.passages).subgraph(maze.solution)
        walk = [maze.entrance]
        for name, times in re.findall(r"> (\S+)(?: \(x(\d+)\))?", listed[1] if listed else "> E"):
            [leg] = networkx.all_shortest_paths(trodden, walk[-1], cells.get(name, maze.exit))
            walk += leg[1:] + leg[-2:] * (int(times or 1) - 1)
            assert not listed or name in "".join(re.findall(r"(?m)^[ +|/\\-].*", shown))
        assert tuple(walk) == maze.solution


@pytest.mark.parametrize("kind", TWISTED)
def test_every_twist_is_drawn_and_explained(labyrint, kind):
    maze = build(f"{kind}-a")
    lines = labyrint("show", maze.code).stdout.splitlines()[:-1]
    picture = "".join(line for line in lines if not line.endswith("."))
    assert picture.count("==") + picture.count("H") == 2 * len(maze.bridges)
    assert sorted(re.findall("[a-c]", picture)) == list("abc"[: len(maze.doors)])
    assert sorted(set(re.findall("[A-C]", picture))) == list("ABC"[: len(maze.doors)])
    assert (picture.count("$"), "M" in picture) == (len(maze.gems), maze.minotaur is not None)
    assert sum(line.endswith(".") for line in lines) == len(set(maze.code.twists) - {"loops"})


def test_the_twists_in_json(labyrint):
    def report(code):
        found = json.loads(labyrint("show", code, "--json").stdout)
        return [found[key] for key in ("twists", "doors", "gems", "minotaur")]

    maze = build("b12x12.keys.gems-a")
    doors = [{"passage": list(passage), "key": key} for passage, key in maze.doors]
    assert report("b12x12.GEMS.keys-a") == [["keys", "gems"], doors, list(maze.gems), None]
    assert report("b6x6.minotaur-a") == [["minotaur"], [], [], build("b6x6.minotaur-a").minotaur]
    assert report("b4x4-a") == [[], [], [], None]


@pytest.mark.parametrize("code", [*SHAPED, "b8x8.bridges-a"])
def test_the_walls_in_json_part_exactly_the_cells_without_a_passage(labyrint, code):
    def middle(wall):
        (x0, y0), (x1, y1) = wall["from"], wall["to"]
        if "centre" not in wall:
            return complex(x0 + x1, y0 + y1) / 2
        centre = complex(*wall["centre"])
        start, end = complex(x0, y0) - centre, complex(x1, y1) - centre
        clockwise = (atan2(end.imag, end.real) - atan2(start.imag, start.real)) % tau
        return centre + start * 1j ** (2 * clockwise / tau)

    maze, report = build(code), json.loads(labyrint("show", code, "--json").stdout)
    middles = list(map(middle, report["walls"]))
    for cell, around in enumerate(maze.grid.neighbours):
        assert dist(report["centres"][cell], maze.grid.centres[cell]) < 1e-5
        for other in around:
            between = complex(*drawing.along(maze.grid.way(cell, other), 0.5))
            walled = any(abs(between - at) < 0.01 for at in middles)
            assert walled == (other not in maze.links[cell])


@pytest.mark.parametrize("code", ["b4x4-a", "k12x7.loops-a", "fish20k-a", "word.b_o.15b.loops-a"])
def test_solve_reads_the_blocks_back(labyrint, home, code):
    maze, blocks = build(code), labyrint("show", code, "--blocks").stdout
    assert blocks.count(".") + 2 == len(maze.links) + len(maze.passages)
    (home / "level").write_text(blocks)
    assert json.loads(labyrint("solve", "level", "--json").stdout)["length"] == 2 * maze.steps


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("hex4x4b-a", "square cells"),
        ("b4x4.keys-a", "no twist but loops"),
        ("b4x4-a --json", "the grid alone"),
        ("b4x4-a --solution", "the grid alone"),
    ],
)
def test_what_blocks_cannot_show(labyrint, arguments, message):
    done = labyrint("show", "--blocks", *arguments.split())
    assert (done.returncode, done.stdout, message in done.stderr) == (2, "", True)
