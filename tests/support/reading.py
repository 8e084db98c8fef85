"""Reads mazes back from the pixels of their pages."""

from mazecore import build
from mazecore.grids.base import OUTSIDE


def ink_on(image, page, figure):
    dots = image.width / page.size[0]

    def is_black(point):
        x, y = ((figure.origin[axis] + point[axis] * figure.scale) * dots for axis in (0, 1))
        return image.getpixel((int(x), int(y))) < 140

    return is_black


def read_back(book, images):
    """Checks every wall and dot. Returns the codes seen, and whether each was solved."""
    seen = []
    for page, image in zip(book, images, strict=True):
        for figure in page.figures:
            maze, is_black = build(figure.code), ink_on(image, page, figure)
            grid = maze.grid
            # Off the middle, which is where a solution crosses.
            opened = {
                s
                for s in grid.sides
                if not (is_black(s.stroke.at(0.17)) or is_black(s.stroke.at(0.83)))
            }
            assert sorted(s[:2] for s in opened if s.beyond != OUTSIDE) == list(maze.passages)
            assert {s for s in opened if s.beyond == OUTSIDE} == {gate.side for gate in grid.gates}
            marked = {cell for cell, centre in enumerate(grid.centres) if is_black(centre)}
            assert marked == set(maze.solution if figure.solved else (maze.entrance, maze.exit))
            seen.append((str(figure.code), figure.solved))
    return seen
