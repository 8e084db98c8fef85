"""Short sounds, synthesised as 16-bit samples for any host to play."""

from collections.abc import Iterator
from math import exp, sin, tau

RATE = 22050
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


def samples(name: str) -> Iterator[int]:
    for first, last, seconds, loudness in _NOTES[name]:
        count, phase = int(seconds * RATE), 0.0
        for index in range(count):
            share = index / count
            phase += tau * (first + (last - first) * share) / RATE
            # Rising from and falling to silence, or each note would click.
            envelope = min(index / (_ATTACK_SECONDS * RATE), 1) * exp(-2 * share) * (1 - share)
            yield int(32767 * loudness * envelope * (sin(phase) + 0.25 * sin(3 * phase)))
