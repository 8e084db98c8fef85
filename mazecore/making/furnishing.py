"""Doors across the route, and keys and gems that are worth a detour."""

from collections import Counter
from itertools import pairwise

from mazecore.making.layout import Layout
from mazecore.solver import distances
from mazecore.work import Work

_CELLS_FOR_MORE_DOORS = (100, 300)
_GEMS = 3
# The remoteness of a cell two passages into a side branch, and of one four passages in.
_REMOTE = 5
_VERY_REMOTE = 9
_MISSING_DOOR = 10


def add_doors(layout: Layout) -> Work[None]:
    """While the maze is a tree. Each door shuts off a fair share of the side branches."""
    route = layout.direct_route()
    yield 0
    forks = _forks(layout, route)
    branches = Counter(forks)
    wanted = 1 + sum(len(layout.links) >= cells for cells in _CELLS_FOR_MORE_DOORS)
    ahead = sum(branches[index] - 1 for index in range(len(route) - 1))
    places: list[int] = []
    passed = 0
    for index, (a, b) in enumerate(pairwise(route)):
        passed += branches[index] - 1
        if (
            len(places) < wanted
            and passed * (wanted - len(places) + 1) >= max(ahead, 1)
            and index >= (places[-1] if places else 0) + 2
            and b in layout.neighbours[a]
            and layout.bridges.keys().isdisjoint((a, b))
        ):
            places.append(index)
            ahead, passed = ahead - passed, 0
    layout.flaws += _MISSING_DOOR * (wanted - len(places))
    places = places or [len(route) - 2]
    layout.doorways = [(min(route[i : i + 2]), max(route[i : i + 2])) for i in places]
    zone_at = [sum(place < index for place in places) for index in range(len(route))]
    layout.zones = [zone_at[fork] for fork in forks]


def add_keys(layout: Layout) -> Work[None]:
    """Each lies between its door and the one before."""
    remoteness = _remoteness(layout)
    for zone in range(len(layout.doorways)):
        yield 0
        cells = [cell for cell in _free(layout) if layout.zones[cell] == zone]
        layout.keys.append(_among_the_best(layout, {cell: remoteness[cell] for cell in cells}))
        layout.flaws += max(_REMOTE - remoteness[layout.keys[-1]], 0)


def add_gems(layout: Layout) -> Work[None]:
    """Apart as the crow flies, so that they look far apart as well."""
    remoteness = _remoteness(layout)
    grid = layout.grid
    apart = [2 * far for far in distances(grid.neighbours, [grid.entrance, grid.exit])]
    for _ in range(_GEMS):
        yield 0
        free = _free(layout)
        merits = {
            cell: apart[cell] ** 2 * min(remoteness[cell], _VERY_REMOTE)
            for cell in free
            if remoteness[cell]
        }
        layout.gems.append(_among_the_best(layout, merits or {cell: apart[cell] for cell in free}))
        layout.flaws += max(_REMOTE - remoteness[layout.gems[-1]], 0)
        apart = list(map(min, apart, distances(grid.neighbours, layout.gems)))


def _forks(layout: Layout, route: list[int]) -> list[int]:
    """For each cell of a tree, the index in the route at which its branch leaves."""
    far, off = distances(layout.links, route[:1]), distances(layout.links, route)
    return [whole - part for whole, part in zip(far, off, strict=True)]


def _remoteness(layout: Layout) -> list[int]:
    """For each cell, the steps that a visit adds, and 1 for lying off the direct route."""
    route = set(layout.direct_route())
    there, back = (
        distances(layout.links, [end]) for end in (layout.grid.entrance, layout.grid.exit)
    )
    steps = len(route) - 1
    return [there[cell] + back[cell] - steps + (cell not in route) for cell in range(len(there))]


def _free(layout: Layout) -> list[int]:
    taken = {layout.grid.entrance, layout.grid.exit, *layout.bridges, *layout.keys, *layout.gems}
    return [cell for cell in range(len(layout.links)) if cell not in taken]


def _among_the_best(layout: Layout, merits: dict[int, int]) -> int:
    """A dead end if it can be, since a corridor that goes on past its prize is an anticlimax."""
    most = max(merits.values())
    best = [cell for cell, merit in merits.items() if 3 * merit >= 2 * most]
    return layout.pick([cell for cell in best if len(layout.links[cell]) == 1] or best)
