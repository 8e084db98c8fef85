from itertools import pairwise

import pytest

from game.scenes.requests import Learn
from game.ui.theme import theme_names
from mazecore import build, read_code
from mazecore.codes.code import ALGORITHMS
from tests.support import SHAPED


def learning(launch, code, **options):
    player = launch(**options)
    player.scene.go(Learn(read_code(code)))
    player.settle()
    return player


def finish(player):
    player.press(*"+" * 6)
    while player.scene.classroom.running:
        player.tick(50)


@pytest.mark.parametrize("code", SHAPED)
def test_what_is_built_is_the_maze_of_that_code_and_a_tap_plays_it(launch, code):
    player = learning(launch, code)
    player.click("All three")
    finish(player)
    lessons = player.scene.lessons
    assert [lesson.code.algorithm for lesson in lessons] == list(ALGORITHMS)
    for lesson in lessons:
        assert sorted(lesson.passages) == list(build(lesson.code).passages)
        assert "dead ends" in lesson.figures()
    player.tap(player.scene.exhibits[2].board.rect.centre)
    assert (player.scene_name, player.scene.code) == ("Play", lessons[2].code)


@pytest.mark.parametrize("code", SHAPED)
def test_in_a_perfect_maze_both_searches_find_the_same_route(launch, code):
    player = learning(launch, code)
    player.click("Searching")
    player.click("This maze")
    finish(player)
    assert [lesson.route for lesson in player.scene.lessons] == [set(build(code).solution)] * 2


@pytest.mark.parametrize(
    ("grid", "lengths"), [("Textbook grid", [8, 10]), ("Grid with loops", [5, 31])]
)
def test_with_loops_they_differ(launch, grid, lengths):
    player = learning(launch, "b4x4-a")
    player.tap("Searching")
    player.tap(grid)
    finish(player)
    assert [len(lesson.route) - 1 for lesson in player.scene.lessons] == lengths


def test_pause_step_speed_and_restart(launch):
    player = learning(launch, "b4x4-a")
    player.press("s", "2", "space")
    player.wait(2000, frame=50)
    player.press(".", ".")
    breadth, depth = player.scene.lessons
    assert breadth.lineup(9) == ("Queue: 2", ["3,3", "4,2"])
    player.click("One step")
    assert breadth.lineup(9) == ("Queue: 3", ["4,2", "3,4", "4,3"])
    assert depth.lineup(9) == ("Stack: 3", ["3,4", "4,3", "4,2"])
    player.press("r", "+")
    player.wait(1020, frame=20)
    assert player.scene.lessons[0].figures() == "Examined: 10"


def test_a_tap_moves_the_start_of_a_typed_grid_but_not_into_a_wall(launch):
    player = learning(launch, "b4x4-a")
    player.press("s", "2")
    for place in ((0.5, 4.5), (1.5, 1.5)):
        player.tap(player.scene.exhibits[0].camera.to_screen(place))
    finish(player)
    assert player.scene.lessons[0].figures().endswith("Length: 4")


TWISTED = {
    "b8x8.loops-a": "b8x8.loops-a",
    "k8x8.loops.bridges.keys.gems.dark-a": "k8x8.loops.bridges-a",
    "hex7x7p.minotaur-a": "hex7x7p-a",
    "b8x8.bridges.dark.minotaur-a": "b8x8.bridges-a",
}


@pytest.mark.parametrize("code", TWISTED)
def test_the_builders_show_the_plain_sibling_and_menu_keeps_the_twists(launch, code):
    player, plain = learning(launch, code), read_code(code).twisted([])
    finish(player)
    assert sorted(player.scene.lessons[0].passages) == list(build(plain).passages)
    assert (player.scene.code, player.scene.revealed()) == (plain, [])
    assert "Another maze, without these twists" in player.texts()
    player.click("Menu")
    assert player.scene.code == read_code(code)


@pytest.mark.parametrize(("code", "searched"), TWISTED.items())
def test_the_searches_keep_loops_and_bridges_and_name_what_they_leave_out(launch, code, searched):
    player, maze = learning(launch, code), build(searched)
    player.press("s", "1")
    assert player.scene.revealed() == []
    assert ("Another maze" in player.texts()) == (code != searched)
    finish(player)
    breadth, depth = (lesson.search.route() for lesson in player.scene.lessons)
    assert maze.steps + 1 == len(breadth) <= len(depth)
    assert all(b in maze.links[a] for route in (breadth, depth) for a, b in pairwise(route))
    assert set(player.scene.revealed()) == {maze.code}
    assert len(player.painter.places("rails")) == 2 * len(maze.bridges)
    for bridge, ends in maze.bridges.items():
        assert not any(player.scene.lessons[0].wall_between(end, bridge) for end in ends)


def test_a_dark_round_is_neither_shown_nor_spoilt(launch):
    player = launch("b6x6.loops.dark-a")
    round_ = player.round
    player.walk(2)
    player.press("f5")
    for keys in ("b", "4", "s1"):
        player.press(*keys)
        finish(player)
        assert round_.maze.code not in [lesson.code for lesson in player.scene.lessons]
    assert not round_.assisted


def test_a_round_is_assisted_only_once_its_route_is_shown(launch):
    player = launch("b6x6.loops-a", reduced_motion=True)
    round_ = player.round
    player.walk(2)
    player.press("f5", "s", "1", ".", ".")
    assert not round_.assisted
    player.press("space")
    finish(player)
    assert round_.assisted


def test_dealing_and_building_wait_for_a_job_and_the_last_choice_wins(launch):
    player = learning(launch, "b30x30.keys-a")
    before, player.host.steps_a_frame = player.scene.lessons, 1
    player.press("n")
    assert player.scene.lessons is before
    player.settle()
    code = player.scene.classroom.code
    assert (code.twists, code.seed != "a") == (("keys",), True)
    assert player.scene.lessons[0].code == code.twisted([])
    player.press("s", "4", "b", "4", "3")
    player.settle()
    assert [lesson.title for lesson in player.scene.lessons] == ["Kruskal"]


@pytest.mark.parametrize("theme", theme_names())
def test_waiting_cells_match_the_queue_whose_next_has_an_arrow_and_a_frame(launch, theme):
    player = learning(launch, "b4x4-a", theme=theme, reduced_motion=True)
    player.press("s", "2", ".", ".", ".")
    painter, rect, waiting = player.painter, player.scene.exhibits[0].rect, player.theme.waiting
    assert painter.of("cells")[0].detail[22][0] == waiting
    boxes = [box for box in painter.of("box") if rect.holds(box.at.centre)]
    chips = [box.at for box in boxes if box.colour == waiting]
    [frame] = [box.at for box in boxes if box.detail]
    [arrow] = filter(rect.holds, painter.places("backward"))
    assert [frame.holds(chip.centre) for chip in chips] == [True, False, False]
    assert arrow[0] < frame.x
