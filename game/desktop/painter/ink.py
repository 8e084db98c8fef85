"""Puts the lines of a `MazeLayer` on a canvas: finely for a tile, or quickly for a sketch."""

from collections import defaultdict

from game.desktop.painter.canvas import Canvas
from game.ui.ink import BRIDGE_RADIUS, bridge_place, glow_rings
from game.ui.layers import MazeLayer, Widths, trail_colour, trail_shade
from game.ui.line_index import Area, LineIndex, Polyline
from game.ui.theme import Colour, Theme


def lines_about(layer: MazeLayer, area: Area) -> float:
    """Roughly how many lines an area has, without finding them."""
    across, down = layer.grid.extent
    width, height = min(area[2], across) - max(area[0], 0), min(area[3], down) - max(area[1], 0)
    lines = len(layer.walls.lines) + len(layer.trail.lines) + len(layer.dashes.lines)
    return lines * max(width, 0) * max(height, 0) / (across * down)


def paint_glow(canvas: Canvas, walls: list[Polyline], theme: Theme, widths: Widths) -> None:
    """Rings from faint to strong are a blur that needs nothing from outside the canvas."""
    placed = canvas.place(walls)
    for colour, width in glow_rings(theme, widths):
        canvas.stroke(placed, colour, width)


def paint_routes(
    canvas: Canvas, layer: MazeLayer, area: Area, theme: Theme, widths: Widths
) -> None:
    for trail in (layer.tunnel_trail, layer.trail):
        for colour, lines in _by_shade(trail, area, theme):
            canvas.stroke(canvas.place(lines), colour, widths.trail)
        if trail is layer.tunnel_trail:
            _paint_bridges(canvas, layer, area, theme)
    dashes = canvas.place(layer.dashes.lines_within(area))
    canvas.stroke(dashes, theme.ground, widths.trail)
    canvas.stroke(dashes, theme.solution, widths.dash)


def sketch(canvas: Canvas, layer: MazeLayer, area: Area, theme: Theme, widths: Widths) -> None:
    _paint_bridges(canvas, layer, area, theme)
    for colour, lines in _by_shade(layer.trail, area, theme):
        canvas.sketch(lines, colour, widths.trail)
    canvas.sketch(layer.dashes.lines_within(area), theme.solution, widths.dash)
    canvas.sketch(layer.walls.lines_within(area), theme.wall, widths.wall)


def _paint_bridges(canvas: Canvas, layer: MazeLayer, area: Area, theme: Theme) -> None:
    for along, middle in map(bridge_place, layer.bridges.lines_within(area)):
        canvas.stamp(layer.bridge(theme, along), BRIDGE_RADIUS, middle)


def _by_shade(
    trail: LineIndex[int], area: Area, theme: Theme
) -> list[tuple[Colour, list[Polyline]]]:
    shades: defaultdict[int, list[Polyline]] = defaultdict(list)
    for depth in trail.within(area):
        shades[trail_shade(depth)].append(trail.lines[depth])
    return [(trail_colour(theme, shade), shades[shade]) for shade in sorted(shades)]
