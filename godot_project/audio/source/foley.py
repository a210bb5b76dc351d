"""Unpitched sounds of stone, air and steel, from which the effects are layered."""

from random import Random

from dsp import Signal, band_pass, decay, fade, glide, low_pass, mix, noise, oscillate, saturate
from instruments import struck


def hiss(rng: Random, start: float, end: float, seconds: float, sharpness: float = 1.2) -> Signal:
    """Steady noise in a band that moves from `start` to `end`."""
    return low_pass(band_pass(noise(rng, seconds), glide(start, end, seconds), sharpness), 6000)


def burst(rng: Random, centre: float, seconds: float) -> Signal:
    return decay(hiss(rng, centre, centre * 0.6, seconds))


def whoosh(rng: Random, start: float, end: float, seconds: float) -> Signal:
    return fade(hiss(rng, start, end, seconds, 2.2), seconds * 0.55, seconds * 0.45)


def thud(start: float, end: float, seconds: float) -> Signal:
    return saturate(decay(oscillate(glide(start, end, seconds))), 2.2)


def pebble(rng: Random, frequency: float) -> Signal:
    tone = struck(frequency, 0.035, ((1, 1), (1.62, 0.6), (2.31, 0.4)))
    return mix((0, 0.6, tone), (0, 0.8, burst(rng, frequency * 1.3, 0.025)))


def rubble(rng: Random, count: int, seconds: float, lowest: float, highest: float) -> Signal:
    """Falling stones, which thin out and grow quieter."""
    moments = [(i + rng.random()) / count for i in range(count)]
    return mix(*((seconds * t**1.5, 1 - 0.85 * t, pebble(rng, rng.uniform(lowest, highest))) for t in moments))


def steel(frequency: float, seconds: float) -> Signal:
    return struck(frequency, seconds, ((1, 1), (1.47, 0.7), (2.09, 0.6), (2.56, 0.4), (3.39, 0.3), (4.7, 0.15)))


def growl(start: float, end: float, seconds: float) -> Signal:
    """A throat: a buzz through a closing mouth."""
    buzz = oscillate(glide(start, end, seconds), [1 / number for number in range(1, 17)])
    return fade(band_pass(buzz, glide(start * 6, end * 4, seconds), 2), 0.03, seconds * 0.7)
