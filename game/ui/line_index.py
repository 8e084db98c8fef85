"""Lines in buckets, so that a small area finds its few at once."""

from collections import defaultdict
from math import floor

from game.view.canvas import Polyline

Area = tuple[float, float, float, float]
"""Left, top, right and bottom, in maze units."""
Bucket = tuple[int, int]

_BUCKET = 4


class Atlas:
    def __init__(self) -> None:
        self.lines: dict[int, Polyline] = {}
        self._areas: dict[int, Area] = {}
        self._buckets: defaultdict[Bucket, set[int]] = defaultdict(set)

    def add(self, key: int, line: Polyline) -> Area:
        xs, ys = zip(*line, strict=True)
        self.lines[key] = line
        self._areas[key] = area = min(xs), min(ys), max(xs), max(ys)
        for bucket in buckets_of(area):
            self._buckets[bucket].add(key)
        return area

    def remove(self, key: int) -> Area:
        del self.lines[key]
        area = self._areas.pop(key)
        for bucket in buckets_of(area):
            self._buckets[bucket].discard(key)
        return area

    def within(self, area: Area) -> list[int]:
        left, top, right, bottom = area
        near: set[int] = set().union(*[self._buckets.get(each, ()) for each in buckets_of(area)])
        return [
            key
            for key in near
            for x0, y0, x1, y1 in [self._areas[key]]
            if x0 <= right and x1 >= left and y0 <= bottom and y1 >= top
        ]

    def lines_within(self, area: Area) -> list[Polyline]:
        return [self.lines[key] for key in self.within(area)]


def buckets_of(area: Area) -> list[Bucket]:
    across = range(floor(area[0] / _BUCKET), floor(area[2] / _BUCKET) + 1)
    down = range(floor(area[1] / _BUCKET), floor(area[3] / _BUCKET) + 1)
    return [(x, y) for x in across for y in down]


def area_of(bucket: Bucket) -> Area:
    left, top = bucket[0] * _BUCKET, bucket[1] * _BUCKET
    return left, top, left + _BUCKET, top + _BUCKET
