SMALL = "b4x4-a"


def test_the_win_scene_retraces_and_celebrates(launch):
    player = launch(SMALL)
    player.press(*["down", "up"] * 2)
    player.win()
    player.wait(1000)
    painter = player.painter
    assert [len(painter.places(name)) for name in ("star", "no_star")] == [2, 1]
    assert len(painter.places("confetti")) >= 50
    assert painter.places("dot") == painter.places("exit")
