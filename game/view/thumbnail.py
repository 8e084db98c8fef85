"""A small picture of a maze. A job draws it, because there can be thousands of walls."""

from collections.abc import Iterable
from functools import partial

from game.host import Host
from game.ui.layers import Bitmap
from game.ui.look import Look
from game.ui.rect import Rect
from game.ui.screen import Screen
from game.ui.theme import Theme, mix
from game.view.twist_pictures import picture
from mazecore import Code, drawing, marks
from mazecore.geometry import Point, Stroke
from mazecore.grids.base import OUTSIDE
from mazecore.making.building import building
from mazecore.work import Work

KEPT = 64
"""Pictures. No scene may show more at once."""

_Key = tuple[Code, int, Theme]

_OVERSAMPLING = 3
_FILLED = 0.9
_LEAST_CELL_PIXELS = 6
_STROKES_A_STEP = 200
# Every part of these looks like the rest, so a part of one can stand for the whole.
_EVEN_SHAPES = ("square", "hex", "triangle", "circle")


class Thumbnails:
    """One job at a time, so that a page of them never holds up the maze that is chosen."""

    def __init__(self, screen: Screen, host: Host) -> None:
        self._screen, self._host = screen, host
        self._pictures: dict[_Key, Bitmap] = {}
        self._busy = False

    def draw(self, look: Look, code: Code, square: Rect) -> None:
        """Its ground alone at first. Whenever a picture is ready, the scene is painted anew."""
        look.box(square, look.theme.ground)
        inner = square.grown(-look.px(6), -look.px(6))
        key = code, inner.w, look.theme
        if key in self._pictures:
            look.painter.bitmap(self._pictures[key], inner)
            if "dark" in code.twists:
                look.painter.stamp(
                    picture("dark", look.theme), max(inner.w // 5, 1), [inner.centre]
                )
        elif inner and not self._busy:
            self._busy = True
            self._screen.waiting.add(self._host.start(pictured(*key)), partial(self._keep, key))

    def _keep(self, key: _Key, bitmap: Bitmap) -> None:
        self._pictures[key], self._busy = bitmap, False
        if len(self._pictures) > KEPT:
            del self._pictures[next(iter(self._pictures))]


def pictured(code: Code, side: int, theme: Theme) -> Work[Bitmap]:
    """Walls too fine to see are magnified within the outline. A dark maze shows none."""
    maze = yield from building(code)
    from PIL import Image, ImageDraw

    grid, large = maze.grid, side * _OVERSAMPLING
    scale = large * _FILLED / max(grid.extent)
    zoom = 1.0
    if code.shape in _EVEN_SHAPES:
        zoom = max(_LEAST_CELL_PIXELS * _OVERSAMPLING / (scale * grid.clearance), 1)

    def place(point: Point, zoom: float = 1) -> Point:
        across, down = (at - span / 2 for at, span in zip(point, grid.extent, strict=True))
        return large / 2 + across * scale * zoom, large / 2 + down * scale * zoom

    def trace(image: Image.Image, strokes: Iterable[Stroke], width: int, zoom: float) -> Work[None]:
        pen = ImageDraw.Draw(image)
        for count, stroke in enumerate(strokes):
            line = [place(point, zoom) for point in stroke.points()]
            pen.line(line, theme.wall, width)
            for end in (line[0], line[-1]):
                pen.circle(end, (width - 1) / 2, theme.wall)
            if not count % _STROKES_A_STEP:
                yield 0

    floor = Image.new("1", (large, large))
    pen = ImageDraw.Draw(floor)
    for cell in range(len(grid.neighbours)):
        pen.polygon(list(map(place, grid.outline(cell))), 1, 1)
        if not cell % _STROKES_A_STEP:
            yield 0

    dark = maze.rules.is_dark
    width = max(round(min(scale * zoom * grid.clearance * 0.24, large / 45)), 1)
    inside = Image.new("RGB", floor.size, mix(theme.ground, theme.wall, 0.2 if dark else 0.08))
    if not dark:
        yield from trace(inside, drawing.walls(maze), width, zoom)
    image = Image.composite(inside, Image.new("RGB", floor.size, theme.ground), floor)
    rim = drawing.joined_up(each for each in grid.sides if each.beyond == OUTSIDE)
    yield from trace(image, rim, max(width, _OVERSAMPLING), 1)

    pen, radius = ImageDraw.Draw(image), max(scale * grid.clearance * 0.36, large / 24)
    pen.circle(place(grid.centres[maze.entrance]), radius * 0.85, theme.entrance)
    x, y = place(grid.centres[maze.exit])
    star = [(x + across * radius * 1.25, y + down * radius * 1.25) for across, down in marks.star()]
    pen.polygon(star, theme.exit)
    return Bitmap((side, side), image.reduce(_OVERSAMPLING).tobytes())
