"""Smooth shapes at any size: pygame rasterises them from a little SVG."""

from io import BytesIO

import pygame

from game.ui.theme import Colour


def hexed(colour: Colour) -> str:
    return f"#{bytes(colour).hex()}"


def rasterised(body: str, size: tuple[int, int], view: tuple[float, ...] = ()) -> pygame.Surface:
    """`view` is the left, top, width and height that fill the picture. Without it, pixels."""
    width, height = (max(side, 1) for side in size)
    box = " ".join(map(str, view or (0, 0, width, height)))
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="{box}"><g stroke-linecap="round" stroke-linejoin="round">{body}</g></svg>'
    )
    return pygame.image.load(BytesIO(document.encode()), "shape.svg").convert_alpha()


def polyline(points: list[tuple[float, float]]) -> str:
    """Path data for a line through the points."""
    return "M" + "L".join(f"{x:.3f} {y:.3f}" for x, y in points)
