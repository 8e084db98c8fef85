"""One page as an SVG, in true millimetres, with lines as lines and arcs as arcs."""

from collections.abc import Iterator
from html import escape
from typing import BinaryIO

from game.paper.page import Figure, Label, Page
from mazecore.geometry import Line, Point, Stroke

_FONTS = "'Atkinson Hyperlegible', Arial, Helvetica, 'Liberation Sans', sans-serif"
_ANCHORS = {0: "start", 0.5: "middle", 1: "end"}


def write_svg(file: BinaryIO, page: Page) -> None:
    file.writelines(f"{line}\n".encode() for line in _document(page))


def _number(value: float) -> str:
    return f"{value:.3f}".rstrip("0").rstrip(".")


def _document(page: Page) -> Iterator[str]:
    width, height = map(_number, page.size)
    yield '<?xml version="1.0" encoding="UTF-8"?>'
    yield (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm"'
        f' viewBox="0 0 {width} {height}" font-family="{_FONTS}">'
    )
    yield f"<desc>Labyrint</desc><title>{page.codes}</title>"
    yield f'<rect width="{width}" height="{height}" fill="#fff"/>'
    for figure in page.figures:
        yield from _figure(figure)
    yield from map(_label, page.labels)
    for rule in page.rules:
        yield '<rect x="{}" y="{}" width="{}" height="{}"/>'.format(*map(_number, rule))
    yield "</svg>"


def _label(label: Label) -> str:
    return (
        f'<text x="{_number(label.x)}" y="{_number(label.baseline)}"'
        f' font-size="{_number(label.size)}" text-anchor="{_ANCHORS[label.anchor]}"'
        f' font-weight="{"bold" if label.bold else "normal"}">{escape(label.text)}</text>'
    )


def _figure(figure: Figure) -> Iterator[str]:
    yield f'<g class="{"solution" if figure.solved else "maze"}"><title>{figure.code}</title>'
    path, pen = [], None
    for wall in figure.walls():
        if pen != wall.start:
            path.append(f"M{_place(figure, wall.start)}")
        path.append(_to_end_of(figure, wall))
        pen = wall.end
    yield (
        f'<path class="walls" fill="none" stroke="#000" stroke-width="{_number(figure.wall)}"'
        f' stroke-linecap="{"square" if figure.upright else "round"}"'
        f' stroke-linejoin="{"miter" if figure.upright else "round"}" d="{"".join(path)}"/>'
    )
    for polygon in figure.polygons():
        yield f'<polygon points="{" ".join(_place(figure, corner) for corner in polygon)}"/>'
    for centre, radius in figure.discs():
        x, y = _place(figure, centre).split(",")
        yield f'<circle cx="{x}" cy="{y}" r="{_number(radius * figure.scale)}"/>'
    yield "</g>"


def _to_end_of(figure: Figure, wall: Stroke) -> str:
    if isinstance(wall, Line):
        return f"L{_place(figure, wall.end)}"
    # Near a half or a whole turn, rounding its ends would move an arc's centre. Quarters are safe.
    parts = int((wall.last - wall.first) * 4) + 1
    radius = _number(wall.radius * figure.scale)
    ends = (wall.at((part + 1) / parts) for part in range(parts))
    return "".join(f"A{radius},{radius} 0 0 1 {_place(figure, end)}" for end in ends)


def _place(figure: Figure, point: Point) -> str:
    x, y = (figure.origin[axis] + point[axis] * figure.scale for axis in (0, 1))
    return f"{_number(x)},{_number(y)}"
