import re
from itertools import pairwise
from statistics import median

import pytest

from mazecore import Code, build, read_code, score
from mazecore.codes.rng import Stream
from mazecore.making.difficulty import wrong_turns
from mazecore.making.levels import LEVELS, LevelError, Wish, choose, levels_named
from mazecore.problem import ProblemError
from mazecore.work import finish
from tests.support import ROOT


def chosen(model, count, levels="", **options):
    wish = Wish(read_code(model), count, levels_named(levels) if levels else (), **options)
    return [build(code) for code in finish(choose(wish, Stream("test").below))]


def test_the_score_of_a_maze_small_enough_to_count():
    maze = build("b4x4-a")
    assert sorted(wrong_turns(maze)) == [1, 2]
    assert score(maze) == 10 + 1 + 2


def test_deep_wrong_turns_are_as_many_as_published():
    mazes = (build(Code("k", 30, 30, str(seed))) for seed in range(41))
    assert 16 <= median(sum(depth > 3 for depth in wrong_turns(maze)) for maze in mazes) <= 22


def test_the_bands_do_not_overlap():
    assert all(lower.band.stop <= upper.band.start for lower, upper in pairwise(LEVELS))


@pytest.mark.parametrize("model", ["b4x4-a", "p4x4-a", "hex4x4b-a", "triangle4b-a", "circle6b-a"])
def test_every_level_is_found_in_its_band(model):
    mazes = chosen(model, 10, "starter..expert", keep_algorithm=model[0] == "p")
    assert all(score(maze) in LEVELS[number // 2].band for number, maze in enumerate(mazes))


def test_the_two_lowest_levels_stay_small():
    assert {maze.code.width for maze in chosen("b20x20-a", 30, "starter")} == {6, 7, 8}
    assert {maze.code.width for maze in chosen("b20x20-a", 30, "easy")} == {9, 10}


def test_a_range_rises_steadily():
    scores = [score(maze) for maze in chosen("b20x20-a", 30, "easy..hard")]
    assert scores == sorted(scores)
    assert scores[0] in LEVELS[1].band
    assert scores[-1] in LEVELS[3].band


@pytest.mark.parametrize(
    ("model", "keep"), [("b12x9-a", True), ("heart20b-a", False), ("word.i.15b-a", False)]
)
def test_levels_rank_what_the_bands_do_not_fit(model, keep):
    levels = [chosen(model, 3, level.name, keep_size=keep) for level in LEVELS[:4]]
    for lower, upper in pairwise(levels):
        assert max(map(score, lower)) < min(map(score, upper))
    assert not keep or {maze.code.width for mazes in levels for maze in mazes} == {12}


def test_no_walls_repeat_even_at_the_smallest_size():
    assert len({maze.passages for maze in chosen("b4x4-a", 500)}) == 500


def test_the_search_gives_up_and_says_how_far_it_came():
    with pytest.raises(ProblemError, match=r"only \d+ different mazes of the 1000 .* larger size"):
        chosen("triangle4b-a", 1000)


@pytest.mark.parametrize("text", ["", "simple", "hard..easy", "easy..", "easy..hard..expert"])
def test_unknown_levels(text):
    with pytest.raises(LevelError, match="starter, easy"):
        levels_named(text)


def test_the_table_in_the_docs():
    page = (ROOT / "docs" / "levels.md").read_text(encoding="utf-8")
    for level in LEVELS:
        cells, band = (f"{span[0]}–{span[-1]}" for span in (level.cells, level.band))
        assert re.search(rf"`{level.name}`.*\| {cells} \|.*\| {band} \|", page)
