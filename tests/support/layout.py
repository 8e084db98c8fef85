"""What must hold of any screen."""

from itertools import combinations

from game.scenes.dialogs.keypad import KeypadDialog


def check(player, least_unit=1):
    panel, window = player.scene.top, player.screen.look.window
    controls = [each for each in panel.widgets if each.interactive]
    least = 40 if isinstance(panel, KeypadDialog) else 48
    for each in panel.widgets:
        assert each.rect.within(window) == each.rect or not each.rect, each.id
    for each in controls:
        assert min(each.rect.size) >= least * least_unit, (each.id, each.rect)
    # A notice floats over the maze, never over a control.
    for first, second in combinations(controls if player.notice else panel.widgets, 2):
        assert not first.rect.within(second.rect), (first.id, second.id)
    assert len({each.id for each in controls}) == len(controls)
