"""Short sounds, synthesised when they are first needed."""

import os
from array import array
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from math import exp, sin, tau

import pygame

_RATE = 22050
_ATTACK_SECONDS = 0.004

# Each note is its first and last pitch in hertz, its seconds and its loudness.
_NOTES = {
    "step": [(520, 560, 0.035, 0.10)],
    "back": [(430, 380, 0.035, 0.10)],
    "run": [(440, 880, 0.11, 0.12)],
    "bump": [(140, 80, 0.07, 0.28)],
    "hint": [(880, 880, 0.06, 0.12), (1175, 1175, 0.12, 0.12)],
    "win": [
        (523, 523, 0.09, 0.2),
        (659, 659, 0.09, 0.2),
        (784, 784, 0.09, 0.2),
        (1047, 1047, 0.35, 0.2),
    ],
}


class Sounds:
    def __init__(self) -> None:
        self._made: dict[str, pygame.mixer.Sound] = {}
        self._tried = False

    def start(self) -> None:
        """Without a sound device, the game is simply silent."""
        if not self._tried:
            self._tried = True
            with _quiet_standard_error(), suppress(pygame.error, NotImplementedError):
                pygame.mixer.init(_RATE, size=-16, channels=1, buffer=512, allowedchanges=0)

    def play(self, name: str) -> None:
        self.start()
        if pygame.mixer.get_init():
            if name not in self._made:
                self._made[name] = pygame.mixer.Sound(buffer=array("h", _samples(name)))
            self._made[name].play()


def _samples(name: str) -> Iterator[int]:
    for first, last, seconds, loudness in _NOTES[name]:
        count, phase = int(seconds * _RATE), 0.0
        for index in range(count):
            share = index / count
            phase += tau * (first + (last - first) * share) / _RATE
            # Rising from and falling to silence, or each note would click.
            envelope = min(index / (_ATTACK_SECONDS * _RATE), 1) * exp(-2 * share) * (1 - share)
            yield int(32767 * loudness * envelope * (sin(phase) + 0.25 * sin(3 * phase)))


@contextmanager
def _quiet_standard_error() -> Iterator[None]:
    """ALSA complains there, at length, of every device that it does not find."""
    try:
        original = os.dup(2)
    except OSError:  # a Windows program without a console has none
        yield
        return
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(original, 2)
        os.close(original)
        os.close(nowhere)
