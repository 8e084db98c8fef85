import pytest

from game.scenes.requests import Learn
from mazecore import build, read_code
from tests.support import SHAPED


def learning(launch, code):
    player = launch()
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
    assert [lesson.code.algorithm for lesson in lessons] == ["b", "p", "k"]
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
