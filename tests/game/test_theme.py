from itertools import combinations

import pytest

from game.ui.theme import contrast, load_theme, mix, theme_names
from game.view import sprites


def test_contrast_against_known_values():
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert contrast((255, 255, 255), (118, 118, 118)) == pytest.approx(4.54, abs=0.01)


def test_the_themes_that_settings_may_name_are_there():
    assert {"contrast", "dark", "light"} <= set(theme_names())


@pytest.mark.parametrize("name", theme_names())
def test_text_and_marks_stand_out(name):
    theme = load_theme(name)
    least = 7 if name == "contrast" else 4.5
    for ink in (theme.text, theme.quiet, theme.accent, theme.warning):
        for ground in (
            theme.ground,
            theme.panel,
            theme.button,
            mix(theme.button, theme.text, 0.08),
        ):
            assert contrast(ink, ground) >= least
    assert min(contrast(theme.on_accent, theme.accent), contrast(theme.ground, theme.dot)) >= least
    for role in ("wall", "solid", "trail", "trail_far", "solution", "ghost", "entrance", "exit"):
        assert contrast(getattr(theme, role), theme.ground) >= 3, role


@pytest.mark.parametrize("name", theme_names())
def test_marks_differ_in_shape_where_there_is_no_hue(launch_desktop, name):
    """Compares which pixels of a cell stand out from the ground, whatever their colour."""
    player = launch_desktop("b4x4-a", theme=name, reduced_motion=True, size=(480, 640))
    player.press("right", "right", "down", "l")
    player.wait(300)
    player.settle()
    theme, view, at = player.theme, player.scene.picture.view, player.pixel_of
    with player.painter.frame():
        view.stamp(player.screen.look, sprites.ghost(theme, (0, 0)), view.radius(0.38), (1.5, 1.5))

    def silhouette(centre):
        reach = view.radius(0.36)
        steps = range(-reach, reach, 2)
        pixels = {
            (x, y): player.surface.get_at((centre[0] + x, centre[1] + y))
            for x in steps
            for y in steps
        }
        return {place for place, pixel in pixels.items() if contrast(pixel[:3], theme.ground) > 2.5}

    marks = {"entrance": 0, "trail": 1, "ghost": 5, "dot": 6, "solution": 13, "exit": 15}
    shapes = {mark: silhouette(at(cell)) for mark, cell in marks.items()}
    for first, second in combinations(shapes, 2):
        both = shapes[first] | shapes[second]
        assert len(shapes[first] ^ shapes[second]) > 0.3 * len(both), (first, second)
