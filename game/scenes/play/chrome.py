"""Shares the window between the status line, the maze, the buttons and the arrows."""

from collections.abc import Sequence
from typing import NamedTuple

from game.scenes.arena.status import status_height
from game.scenes.spacing import GAP
from game.ui import actions
from game.ui.button import Button
from game.ui.layout import REST, centred, columns, rows
from game.ui.look import Look
from game.ui.rect import Rect
from mazecore.geometry import Heading

_BAR_ORDER = (
    *(actions.MENU, actions.NEW_MAZE, actions.RESTART, actions.UNDO, actions.HINT),
    *(actions.SOLUTION, actions.ZOOM_OUT, actions.ZOOM_IN, actions.WHOLE_MAZE),
    *(actions.PRINT, actions.PAUSE, actions.MORE),
)
_ALWAYS_SHOWN = 5
_BAR, _BUTTON_WIDTH = 50, 90
_WIDEST_BUTTON = 124


class Chrome(NamedTuple):
    status: Rect
    viewport: Rect
    buttons: list[Rect]
    arrows: dict[Heading, Rect]


def arrange(look: Look, compass: Sequence[Heading]) -> Chrome:
    """An empty compass means no arrow buttons."""
    px, gap = look.px, look.px(GAP)
    arrow_height = px(56 if look.window.h >= px(760) and not look.wide else _BAR)
    pad_height = 2 * arrow_height + gap if compass else 0
    # In a wide window the arrows stand beside the buttons, which then take two rows as well.
    beside = bool(compass) and look.wide
    bottom = pad_height if beside else px(_BAR) + (pad_height + gap if compass else 0)
    status, viewport, lower = rows(look.window, [status_height(look), REST, bottom + 2 * gap], 0)
    status, lower = status.grown(-2 * px(12), 0), lower.grown(-2 * gap, -2 * gap)

    if beside:
        bar, pad = columns(lower, [REST, px(400)], px(24))
    else:
        pad, bar = rows(lower, [REST, px(_BAR)], gap if compass else 0)
    lines = rows(bar, [REST] * (1 + beside), gap)
    across = min(
        max(bar.w // px(_BUTTON_WIDTH + GAP), -(-_ALWAYS_SHOWN // len(lines))),
        len(_BAR_ORDER) // len(lines),
    )
    width = across * px(_WIDEST_BUTTON)
    buttons = [
        place
        for line in lines
        for place in columns(centred(line, width, line.h), [REST] * across, gap)
    ]
    return Chrome(status, viewport, buttons, _arrows(centred(pad, px(440), pad.h), compass, gap))


def fill_bar(by_need: list[Button], room: int) -> tuple[list[Button], list[Button]]:
    """The buttons to show, each always in the same order, and the rest."""
    if by_need[room - 1].action is actions.ZOOM_IN:  # never one zoom button without the other
        by_need.sort(key=lambda button: button.action in (actions.ZOOM_IN, actions.ZOOM_OUT))
    order = [action.id for action in _BAR_ORDER]
    return sorted(by_need[:room], key=lambda each: order.index(each.action.id)), by_need[room:]


def _arrows(pad: Rect, compass: Sequence[Heading], gap: int) -> dict[Heading, Rect]:
    """Left and right at the ends, and between them the upward arrows above the downward ones."""
    slants = sorted({heading.value[0] for heading in compass if heading.value[1]})
    left, *middle, right = columns(pad, [REST] * (len(slants) + 2), gap)
    places = {Heading.LEFT: left, Heading.RIGHT: right}
    for slant, column in zip(slants, middle, strict=True):
        places[Heading((slant, -1))], places[Heading((slant, 1))] = rows(column, [REST, REST], gap)
    return {heading: places[heading] for heading in compass}
