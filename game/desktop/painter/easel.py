"""Collects a picture as strokes, and paints only where it differs from the picture before.

Most frames move a dot and a few digits. Copying the rest of the window again would be nearly all
of their cost.
"""

from collections.abc import Callable, Hashable, Iterable
from typing import Any

import pygame

from game.ui.rect import Rect

# With more patches than this, telling them apart costs more than painting what lies between.
_MOST_PATCHES = 60
_NEAR = 24

_Box = tuple[int, ...]
_Stroke = tuple[_Box, Callable[..., object], tuple[Any, ...]]


class Easel:
    def __init__(self, size: tuple[int, int]) -> None:
        self.whole = pygame.Rect((0, 0), size)
        self.clip = self.whole
        self._strokes: list[_Stroke] = []
        self._damage: list[pygame.Rect] = []

    def add(self, bounds: Rect | _Box, paint: Callable[..., object], *arguments: Hashable) -> None:
        """`paint(surface, *arguments)` must give the same pixels each time, unless `damage`d."""
        if within := self.clip.clip(bounds):
            self._strokes.append((tuple(within), paint, arguments))

    def damage(self, rects: Iterable[pygame.Rect]) -> None:
        """Here a stroke has changed, though it is called as before."""
        self._damage += rects

    def paint(self, surface: pygame.Surface, before: "Easel | None" = None) -> None:
        """`before` is what the surface shows already."""
        bounds = [pygame.Rect(box) for box, _, _ in self._strokes]
        for patch in self._patches(before) if before else [self.whole]:
            for index in patch.collidelistall(bounds):
                _, paint, arguments = self._strokes[index]
                surface.set_clip(patch.clip(bounds[index]))
                paint(surface, *arguments)
        surface.set_clip(None)

    def _patches(self, before: "Easel") -> list[pygame.Rect]:
        changed = set(self._strokes).symmetric_difference(before._strokes)
        rects = [*(pygame.Rect(box) for box, _, _ in changed), *self._damage]
        if len(rects) > _MOST_PATCHES:
            return [rects[0].unionall(rects)]
        patches: list[pygame.Rect] = []
        for rect in rects:
            while (near := rect.inflate(_NEAR, _NEAR).collidelist(patches)) >= 0:
                rect = rect.union(patches.pop(near))
            patches.append(rect)
        return patches
