"""Cuts rectangles into smaller ones."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from pygame import Rect

from game.ui.widget import Widget


def columns(rect: Rect, widths: Sequence[int | float], gap: int) -> list[Rect]:
    """An int is a width in pixels. A float is a share of what those leave."""
    return [Rect(x, rect.y, width, rect.h) for x, width in _spans(rect.x, rect.w, widths, gap)]


def rows(rect: Rect, heights: Sequence[int | float], gap: int) -> list[Rect]:
    """An int is a height in pixels. A float is a share of what those leave."""
    return [Rect(rect.x, y, rect.w, height) for y, height in _spans(rect.y, rect.h, heights, gap)]


def table(rect: Rect, across: int, down: int, gap: int) -> list[Rect]:
    """Equal cells, row by row."""
    return [
        cell for row in rows(rect, [1.0] * down, gap) for cell in columns(row, [1.0] * across, gap)
    ]


def centred(within: Rect, width: int, height: int) -> Rect:
    """As near to that size as there is room for."""
    rect = Rect(0, 0, min(width, within.w), min(height, within.h))
    rect.center = within.center
    return rect


def stacked_height(heights: Sequence[int], gap: int) -> int:
    return sum(heights) + gap * (len(heights) - 1)


def _spans(start: int, room: int, sizes: Sequence[int | float], gap: int) -> list[tuple[int, int]]:
    fixed = sum(size for size in sizes if isinstance(size, int)) + gap * (len(sizes) - 1)
    shares = sum(size for size in sizes if isinstance(size, float))
    spare = max(room - fixed, 0)
    lengths = (size if isinstance(size, int) else spare * size / shares for size in sizes)
    edges = [round(edge) for edge in accumulate((each + gap for each in lengths), initial=start)]
    return [(first, last - first - gap) for first, last in pairwise(edges)]


def without(rect: Rect, holes: Sequence[Rect]) -> list[Rect]:
    """Strips that together cover all of a rectangle but the holes."""
    if not holes:
        return [rect]
    if not (hole := holes[0].clip(rect)):
        return without(rect, holes[1:])
    strips = [
        Rect(rect.x, rect.y, rect.w, hole.top - rect.top),
        Rect(rect.x, hole.bottom, rect.w, rect.bottom - hole.bottom),
        Rect(rect.x, hole.y, hole.left - rect.left, hole.h),
        Rect(hole.right, hole.y, rect.right - hole.right, hole.h),
    ]
    return [part for strip in strips if strip for part in without(strip, holes[1:])]


def placed(
    row: Rect, gap: int, widgets: Sequence[Widget], widths: Sequence[int | float] = ()
) -> list[Widget]:
    """The widgets side by side, equally wide unless told otherwise."""
    places = columns(row, widths or [1.0] * len(widgets), gap)
    return [widget.at(place) for widget, place in zip(widgets, places, strict=True)]
