"""Shorthand for pictures that have colours of their own. A colour is written `rrggbb`."""

from game.ui.sprite import Halo, Shape, Sprite, ellipse
from game.ui.theme import rgb


def flat(colour: str, *paths: str, opacity: float = 1) -> Shape:
    return Shape("".join(paths), rgb(colour), opacity=opacity)


def soft(colour: str, *paths: str, by: float = 0.08) -> Shape:
    """With its corners rounded off."""
    return Shape("".join(paths), rgb(colour), rgb(colour), by)


def line(colour: str, width: float, *paths: str) -> Shape:
    return Shape("".join(paths), None, rgb(colour), width)


def glow(colour: str, opacity: float = 0.3) -> Halo:
    return Halo(rgb(colour), 1, opacity)


def shadow(across: float) -> Shape:
    return flat("000000", ellipse(0, 0.86, across, 0.12), opacity=0.18)


def picture(name: str, *shapes: Shape | Halo) -> Sprite:
    return Sprite(name, shapes)
