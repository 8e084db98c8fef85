"""The looks that the dot can have."""

from collections.abc import Callable

from game.records.settings import Settings
from game.ui.sprite import Sprite
from game.ui.theme import Theme
from game.view import sprites

DotLook = Callable[[Theme, sprites.Gaze], Sprite]


def chosen_dot(settings: Settings) -> DotLook:
    return sprites.dot
