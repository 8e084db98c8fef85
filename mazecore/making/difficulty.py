"""How hard a maze is, judged by its structure alone."""

from mazecore.maze import Maze

# A branch this short is seen to be wrong at a glance.
_SHALLOW = 3
_DEEP_BRANCH_POINTS = 4
# Beyond this depth, a branch misleads no more than it already has.
_DEEPEST = 20


def wrong_turns(maze: Maze) -> list[int]:
    """The depth, in cells, of each branch that leaves the solution before the exit."""
    seen = set(maze.solution)
    depths = []
    for junction in maze.solution[:-1]:
        for turn in maze.links[junction]:
            layer, depth = [] if turn in seen else [turn], 0
            while layer:
                seen.update(layer)
                layer = [other for cell in layer for other in maze.links[cell] if other not in seen]
                depth += 1
            if depth:
                depths.append(depth)
    return depths


def score(maze: Maze) -> int:
    """The steps, plus each wrong turn's depth up to 20, plus 4 for each one deeper than 3."""
    return maze.steps + sum(
        min(depth, _DEEPEST) + _DEEP_BRANCH_POINTS * (depth > _SHALLOW)
        for depth in wrong_turns(maze)
    )
