"""Every scene and sheet, at every size: nothing overlaps, and all can be reached."""

import pytest

from game.language import fonts
from game.language.translation import use_language
from game.ui.button import Button
from tests.support.layout import check

SIZES = [(480, 640), (800, 1280), (1280, 720), (1920, 1080), (3840, 2160), (800, 520)]


def tour(player):
    """Visits everything, and pauses at each place."""
    routes = [
        ["f1"], ["escape", "f2"], ["escape", "f3"], ["escape", "f9"], ["escape", "f4"],
        ["escape", "ctrl+p"], ["ctrl+2"], ["f2"], ["escape", "escape", "f5"], ["4"], ["s"], ["1"],
        ["escape", "ctrl+c"], ["b", "enter"],
    ]  # fmt: skip
    yield
    for keys in routes:
        player.press(*keys)
        player.settle()
        yield
    player.tap("Maze code")
    yield
    player.press("escape", "ctrl+a")
    player.type("labyrint://hex5x4b-a?t=99000")
    for keys in (["enter"], ["o"], ["escape", "f1"], ["escape", "p"]):
        player.press(*keys)
        yield
    player.press("escape")
    player.win()
    yield
    player.press("r")
    player.win(pace=10)
    yield
    player.press("r")
    player.walk(1)
    for keys in (["escape"], ["f4"]):
        player.press(*keys)
        player.settle()
        yield


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_no_control_overlaps_another_or_leaves_the_window(launch, size):
    player = launch(size=size, reduced_motion=True)
    visited = {check(player) or type(player.scene.top) for _ in tour(player)}
    assert len(visited) == 12


@pytest.mark.parametrize("size", [(480, 640), (1280, 720)], ids=str)
@pytest.mark.parametrize("percent", [85, 150])
def test_another_interface_size_fits_too(launch, size, percent):
    player = launch(size=size, reduced_motion=True, interface_percent=percent)
    for _ in tour(player):
        check(player)


@pytest.mark.parametrize("language", ["en", "nb", "ko"])
def test_no_text_is_cut_short_in_the_smallest_window(launch, language):
    if language == "ko" and fonts.missing("한"):
        pytest.skip("needs a Korean font")
    drawn = []
    use_language(language)
    player = launch(size=(480, 640), reduced_motion=True)
    for _ in tour(player):
        check(player)
        drawn += player.painter.of("text")
    assert len(drawn) > 500
    assert [each for each in drawn if each.name.endswith("…") or each.size < 10] == []


@pytest.mark.parametrize("size", SIZES[:5], ids=str)
@pytest.mark.parametrize(("arrows", "share"), [("never", 0.75), ("always", 0.55)])
def test_the_maze_has_its_share_of_the_window(launch, size, arrows, share):
    player = launch("b4x4-a", size=size, arrow_buttons=arrows, reduced_motion=True)
    for code in ("b4x4-a", "b4x60-a", "b60x4-a", "b60x60-a", "circle20b-a"):
        player.open(code)
        player.tick()
        check(player)
        stage = player.scene.viewport
        assert stage.w * stage.h >= share * size[0] * size[1]
        assert not any(stage.within(each.rect) for each in player.scene.widgets)
        labels = {each.label for each in player.scene.widgets if isinstance(each, Button)}
        assert {"Menu", "Show solution", "Back to start", "Pause", "More"} <= labels


@pytest.mark.parametrize("size", [(480, 640), (1280, 720)], ids=str)
def test_a_gamepad_reaches_every_control(launch, size):
    player = launch(size=size, reduced_motion=True)
    for _ in tour(player):
        panel = player.scene.top
        if not panel.arrows_move_focus:
            continue
        before = panel.focus_id
        player.pad("DPAD_DOWN")
        reached = [panel.focus_id]
        for origin in reached:
            for way in ("UP", "DOWN", "LEFT", "RIGHT"):
                panel.focus_id = origin
                # Any other control keeps left and right for itself.
                if way in ("UP", "DOWN") or isinstance(panel.focused, Button):
                    player.pad(f"DPAD_{way}")
                    reached += {panel.focus_id} - set(reached)
        assert {each.id for each in panel.widgets if each.focusable} == set(reached)
        panel.focus_id = before


@pytest.mark.parametrize("size", [(300, 200), (120, 700), (1500, 60), (8, 8)], ids=str)
def test_a_window_manager_that_ignores_the_least_size(launch_desktop, size):
    player = launch_desktop(size=None, reduced_motion=True)
    player.host.window.native.minimum_size = (1, 1)
    player.resize(size)
    assert len({type(player.scene.top) for _ in tour(player)}) >= 11
