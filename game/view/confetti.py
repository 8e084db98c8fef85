"""A burst of colour from the exit."""

from math import cos, sin, tau
from random import Random

import pygame

from game.ui.look import Look
from game.view import sprites

_LIFE_SECONDS = 1.7
_GRAVITY = 0.9


class Confetti:
    def __init__(self, pieces: int, began: float) -> None:
        chance = Random()
        self._began = began
        self._pieces = [(chance.uniform(0, tau), chance.uniform(0.2, 1.3)) for _ in range(pieces)]

    def over(self, now: float) -> bool:
        return now - self._began > _LIFE_SECONDS * 1000

    def draw(
        self, surface: pygame.Surface, look: Look, source: tuple[int, int], now: float
    ) -> None:
        seconds, theme = (now - self._began) / 1000, look.theme
        if not 0 <= seconds <= _LIFE_SECONDS:
            return
        radius = look.px(5.5 * (1 - (seconds / _LIFE_SECONDS) ** 2))
        colours = (theme.accent, theme.exit, theme.entrance, theme.solution, theme.ghost)
        discs = [sprites.disc(colour, radius) for colour in colours]
        span, flight = min(look.window.size), seconds / (1 + seconds * 0.8)
        for index, (angle, speed) in enumerate(self._pieces):
            x = cos(angle) * speed * flight
            y = (sin(angle) * speed - 0.7) * flight + _GRAVITY * seconds**2 / 3
            surface.blit(discs[index % len(discs)], (source[0] + x * span, source[1] + y * span))
