"""Smooth shapes at any size: pygame rasterises them from a little SVG."""

import json
from functools import cache, lru_cache
from io import BytesIO

import pygame

from game import ASSETS
from game.ui.sprite import Halo, Shape, Sprite
from game.ui.theme import Colour

_LARGEST_SMALL_RADIUS = 160


def sprite(picture: Sprite, radius: int) -> pygame.Surface:
    """Many small ones are kept, but only a few large ones."""
    small = radius * max(picture.reach) <= _LARGEST_SMALL_RADIUS
    return (_small_sprite if small else _large_sprite)(picture, radius)


def _sprite(picture: Sprite, radius: int) -> pygame.Surface:
    across, down = picture.reach
    size = 2 * round(radius * across), 2 * round(radius * down)
    body = "".join(map(_element, picture.shapes, range(len(picture.shapes))))
    return _rasterised(body, size, (-across, -down, 2 * across, 2 * down))


_small_sprite, _large_sprite = lru_cache(maxsize=192)(_sprite), lru_cache(maxsize=12)(_sprite)


def _element(shape: Shape | Halo, number: int) -> str:
    if isinstance(shape, Shape):
        return (
            f'<path d="{shape.path}" fill="{_hexed(shape.fill)}" fill-opacity="{shape.opacity}"'
            f' stroke="{_hexed(shape.stroke)}" stroke-width="{shape.width}"/>'
        )
    colour = _hexed(shape.colour)
    return (
        f'<defs><radialGradient id="h{number}" cx="0" cy="0" r="{shape.radius}"'
        ' gradientUnits="userSpaceOnUse">'
        f'<stop offset=".45" stop-color="{colour}" stop-opacity="{shape.opacity}"/>'
        f'<stop offset="1" stop-color="{colour}" stop-opacity="0"/>'
        f'</radialGradient></defs><circle r="{shape.radius}" fill="url(#h{number})"/>'
    )


@lru_cache(maxsize=128)
def disc(radius: int, fill: Colour | None, edge: Colour | None, line: int) -> pygame.Surface:
    paint = f'fill="{_hexed(fill)}" stroke="{_hexed(edge)}" stroke-width="{line}"'
    circle = f'<circle cx="{radius}" cy="{radius}" r="{radius - line / 2}" {paint}/>'
    return _rasterised(circle, (2 * radius, 2 * radius), (0, 0, 2 * radius, 2 * radius))


@lru_cache(maxsize=256)
def icon(name: str, side: int, colour: Colour) -> pygame.Surface:
    shape = _icon_shapes()[name].replace("currentColor", _hexed(colour))
    body = f'<g fill="none" stroke="{_hexed(colour)}" stroke-width="2">{shape}</g>'
    return _rasterised(body, (side, side), (0, 0, 24, 24))


@cache
def _icon_shapes() -> dict[str, str]:
    shapes: dict[str, str] = json.loads((ASSETS / "icons" / "icons.json").read_bytes())
    return shapes


def _hexed(colour: Colour | None) -> str:
    return f"#{bytes(colour).hex()}" if colour else "none"


def _rasterised(body: str, size: tuple[int, int], view: tuple[float, ...]) -> pygame.Surface:
    """`view` is the left, top, width and height that fill the picture."""
    width, height = (max(side, 2) for side in size)
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="{" ".join(map(str, view))}">'
        f'<g stroke-linecap="round" stroke-linejoin="round">{body}</g></svg>'
    )
    return pygame.image.load(BytesIO(document.encode()), "shape.svg").convert_alpha()
