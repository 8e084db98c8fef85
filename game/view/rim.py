"""The outline of a whole maze, for the small pictures of it."""

from mazecore.geometry import Point
from mazecore.grids.base import OUTSIDE, Grid


def rim(grid: Grid, reach: float = 1) -> list[list[Point]]:
    """The outer walls as closed loops round 0, 0, out to `reach`. Holes run the other way round."""
    outer = {side.stroke: side.cell for side in grid.sides if side.beyond == OUTSIDE}
    unit, (across, down) = max(grid.extent) / 2 / reach, grid.extent
    leaving: dict[Point, list[list[Point]]] = {}
    for cell in set(outer.values()):
        for stroke in grid.border(cell):
            if stroke.forwards() in outer:
                line = [
                    ((x - across / 2) / unit, (y - down / 2) / unit) for x, y in stroke.points()
                ]
                leaving.setdefault(line[0], []).append(line)
    loops = []
    for start in leaving:
        loop = [start]
        while leaving.get(loop[-1]):
            loop += leaving[loop[-1]].pop()[1:]
        if len(loop) > 1:
            loops.append(loop)
    return loops
