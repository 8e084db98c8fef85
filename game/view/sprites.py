"""The dot, the ghost and the marks. Each is drawn in a box from -1 to 1 round its middle."""

from functools import lru_cache

import pygame

from game.ui.theme import Colour, Theme
from game.ui.vector import hexed, polyline, rasterised
from mazecore import marks
from mazecore.geometry import Point

_FACE_FROM_PIXELS = 7


@lru_cache(maxsize=64)
def _sprite(body: str, radius: int, extent: float = 1) -> pygame.Surface:
    side = 2 * max(1, round(radius * extent))
    return rasterised(body, (side, side), (-extent, -extent, 2 * extent, 2 * extent))


def _halo(colour: Colour) -> str:
    return (
        '<defs><radialGradient id="h" cx="0" cy="0" r="1.8" gradientUnits="userSpaceOnUse">'
        f'<stop offset=".45" stop-color="{hexed(colour)}" stop-opacity=".38"/>'
        f'<stop offset="1" stop-color="{hexed(colour)}" stop-opacity="0"/>'
        '</radialGradient></defs><circle r="1.8" fill="url(#h)"/>'
    )


def _eyes(colour: Colour, facing: Point, radius: int) -> str:
    if radius < _FACE_FROM_PIXELS:
        return ""
    x, y = (round(part * 2) / 2 * 0.26 for part in facing)
    paint = f'fill="{hexed(colour)}"'
    return "".join(
        f'<ellipse cx="{x + side:.2f}" cy="{y - 0.1:.2f}" rx=".14" ry=".23" {paint}/>'
        for side in (-0.3, 0.3)
    )


def dot(theme: Theme, radius: int, facing: Point = (0, 0)) -> pygame.Surface:
    paint = f'fill="{hexed(theme.dot)}" stroke="{hexed(theme.trail)}" stroke-width=".12"'
    body = f'<circle r=".94" {paint}/>'
    return _sprite(_halo(theme.trail) + body + _eyes(theme.ground, facing, radius), radius, 1.8)


def ghost(theme: Theme, radius: int, facing: Point) -> pygame.Surface:
    """Hollow, with a ragged hem, where the dot is solid and round."""
    body = (
        '<path d="M-.8 .85V-.05a.8 .8 0 0 1 1.6 0V.85L.4 .55 0 .85-.4 .55z" stroke-width=".22"'
        f' fill="{hexed(theme.ground)}" fill-opacity=".7" stroke="{hexed(theme.ghost)}"/>'
    )
    return _sprite(body + _eyes(theme.ghost, facing, radius), radius)


def entrance(theme: Theme, radius: int) -> pygame.Surface:
    """A pad with corners, which show behind the dot."""
    colour = hexed(theme.entrance)
    return _sprite(
        f'<rect x="-.9" y="-.9" width="1.8" height="1.8" rx=".35" fill="{colour}"'
        f' fill-opacity=".22" stroke="{colour}" stroke-width=".2"/>',
        radius,
    )


def exit_star(theme: Theme, radius: int) -> pygame.Surface:
    colour, points = (
        hexed(theme.exit),
        polyline([(0.92 * x, 0.92 * y + 0.06) for x, y in marks.star()]),
    )
    star = f'<path d="{points}z" fill="{colour}" stroke="{colour}" stroke-width=".18"/>'
    return _sprite(_halo(theme.exit) + star, radius, 1.8)


def arrow(colour: Colour, radius: int, direction: Point) -> pygame.Surface:
    points = polyline(marks.arrow(direction))
    paint = f'fill="{hexed(colour)}" stroke="{hexed(colour)}" stroke-width=".2"'
    return _sprite(f'<path d="{points}z" {paint}/>', radius)


def disc(colour: Colour, radius: int) -> pygame.Surface:
    return _sprite(f'<circle r="1" fill="{hexed(colour)}"/>', radius)


def ring(colour: Colour, radius: int) -> pygame.Surface:
    return _sprite(
        f'<circle r=".85" fill="none" stroke="{hexed(colour)}" stroke-width=".3"/>', radius
    )
