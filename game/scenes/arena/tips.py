"""What the help says about moving."""

from game.language.translation import tr
from game.scenes.dialogs.help import Tips
from mazecore.geometry import Heading
from mazecore.grids.base import Grid


def playing_tips(grid: Grid, always_run: bool) -> Tips:
    step, run = tr("Step"), tr("Run to the next junction")
    plain, shifted = (run, step) if always_run else (step, run)
    keyboard = [(tr("Arrows or W A S D"), plain), (tr("Shift and a direction"), shifted)]
    if Heading.UP_LEFT in grid.compass:
        keyboard.append(("Q E Z C", tr("Go diagonally")))
    return Tips(
        keyboard,
        pointer=[
            (tr("Swipe"), run),
            (tr("Drag from the dot"), tr("Draw the route")),
            (tr("Tap a cell near the dot"), tr("Walk there")),
            (tr("Arrow buttons"), step),
            (tr("Pinch or wheel"), tr("Zoom")),
            (tr("Two fingers or mouse drag"), tr("Move the view")),
        ],
        gamepad=[(tr("Stick or cross"), plain), (tr("A and a direction"), shifted)],
    )


def first_hint(by_touch: bool) -> str:
    if by_touch:
        return tr("Swipe to lead the dot to the red star.")
    return tr("Lead the dot to the red star: arrow keys, or swipe.")
