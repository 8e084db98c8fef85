"""The pictures of keys, locks, gems, bridges and the Minotaur, each in a box from -1 to 1.

They are told apart by shape alone, because paper has no colour.
"""

from collections.abc import Sequence
from typing import NamedTuple

from mazecore.geometry import Point, on_circle

Outline = list[Point]

DECK = 0.72
"""How much of its cell's width a bridge's deck takes."""


class Glyph(NamedTuple):
    """Fill the `solid` outlines, then the `cut` ones in the colour of the ground."""

    solid: Sequence[Outline]
    cut: Sequence[Outline] = ()


def emblem(pair: int) -> Outline:
    """What a key and its door have in common: a disc, a triangle or a square."""
    triangle: Outline = [(0, -1), (1, 0.75), (-1, 0.75)]
    return (_round((0, 0), 0.9), triangle, _box(-0.78, -0.78, 0.78, 0.78))[pair]


def key(pair: int) -> Glyph:
    bow = _moved(emblem(pair), (0, -0.42), 0.58)
    blade = [
        *((-0.13, -0.1), (0.13, -0.1), (0.13, 0.36), (0.46, 0.36), (0.46, 0.58), (0.13, 0.58)),
        *((0.13, 0.76), (0.46, 0.76), (0.46, 0.98), (-0.13, 0.98)),
    ]
    heart = 0.1 if pair == 1 else 0  # a triangle's middle lies low
    return Glyph([bow, blade], [_moved(emblem(pair), (0, -0.42 + heart * 0.6), 0.24)])


def lock(pair: int) -> Glyph:
    keyhole = [_round((0, -0.17), 0.24), [(0, -0.3), (0.2, 0.47), (-0.2, 0.47)]]
    drop, size = (0.14, 0.85) if pair == 1 else (0, 1)
    return Glyph([emblem(pair)], [_moved(part, (0, drop), size) for part in keyhole])


def gem() -> Glyph:
    """The cuts are its facets."""
    stone = [(-0.55, -0.75), (0.55, -0.75), (1, -0.2), (0, 0.95), (-1, -0.2)]
    side = [(0.42, -0.12), (0.72, -0.12), (0.17, 0.52)]
    crown = [(0.27, -0.6), (0.48, -0.6), (0.73, -0.29), (0.41, -0.29)]
    table = [(-0.1, -0.6), (0.1, -0.6), (0.23, -0.29), (-0.23, -0.29)]
    point = [(-0.25, -0.12), (0.25, -0.12), (0, 0.52)]
    return Glyph([stone], [*_pair(side), *_pair(crown), table, point])


def minotaur() -> Glyph:
    """Its head, horns and ears. The cuts are two eyes, then two nostrils."""
    half = [(0.3, -0.52), (0.52, -0.34), (0.56, 0.05), (0.46, 0.36), (0.52, 0.62), (0.42, 0.88)]
    half.append((0.2, 0.97))
    head = half + _mirrored(half)[::-1]
    horn = [(0.3, -0.48), (0.62, -0.55), (0.73, -0.72), (0.7, -1), (0.93, -0.75), (0.92, -0.44)]
    horn += [(0.72, -0.24), (0.45, -0.18)]
    ear = [(0.5, -0.12), (0.76, -0.1), (0.95, 0.08), (0.7, 0.2), (0.5, 0.12)]
    eye, nostril = _round((0.24, -0.05), 0.125), _round((0.19, 0.66), 0.095)
    return Glyph([head, *_pair(horn), *_pair(ear)], [*_pair(eye), *_pair(nostril)])


def deck(along: Point) -> Outline:
    """What a bridge hides of the way beneath it."""
    return _turned(_box(-1, -DECK, 1, DECK), along)


def rails(along: Point) -> Glyph:
    """One on each side of the deck, bent outwards at the ends as on a map."""
    half = [(0.8, DECK - 0.1), (1, DECK + 0.14), (0.86, DECK + 0.28), (0.71, DECK + 0.1)]
    rail = half + _mirrored(half)[::-1]
    return Glyph([_turned(rail, (side * along[0], side * along[1])) for side in (1, -1)])


def _round(centre: Point, radius: float) -> Outline:
    return [on_circle(centre, radius, step / 32) for step in range(32)]


def _box(left: float, top: float, right: float, bottom: float) -> Outline:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def _moved(outline: Outline, centre: Point, size: float) -> Outline:
    return [(centre[0] + x * size, centre[1] + y * size) for x, y in outline]


def _turned(outline: Outline, along: Point) -> Outline:
    return [(x * along[0] - y * along[1], x * along[1] + y * along[0]) for x, y in outline]


def _mirrored(outline: Outline) -> Outline:
    return [(-x, y) for x, y in outline]


def _pair(outline: Outline) -> list[Outline]:
    return [_mirrored(outline), outline]
