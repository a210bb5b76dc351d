"""Pitched voices, shared by the music and the effects. Each takes a note's name and a length."""

import math
from collections.abc import Callable, Sequence
from functools import cache

from dsp import RATE, Signal, add, decay, fade, glide, mix, oscillate, pitch, ring, samples, saturate

Instrument = Callable[[str, float], Signal]


def struck(frequency: float, seconds: float, modes: Sequence[tuple[float, float]]) -> Signal:
    """A body that rings in modes of (frequency ratio, level); the higher ones die sooner."""
    result: Signal = []
    for ratio, level in modes:
        add(result, ring(frequency * ratio, seconds / max(ratio, 1) ** 0.7), 0, level)
    return result


def _wavering(frequency: float, seconds: float, rate: float, depth: float) -> Signal:
    """Frequencies with a vibrato that sets in over the first second."""
    step = math.tau * rate / RATE
    return [frequency * (1 + depth * min(i / RATE, 1) * math.sin(step * i)) for i in range(samples(seconds))]


@cache
def harp(note: str, seconds: float) -> Signal:
    modes = ((1, 0.6), (2.001, 0.26), (3.003, 0.13), (4.008, 0.05), (5.01, 0.03), (6.02, 0.015))
    return fade(struck(pitch(note), seconds, modes), 0.004, 0)


@cache
def chime(note: str, seconds: float) -> Signal:
    return struck(pitch(note), seconds, ((1, 0.6), (1.003, 0.2), (2, 0.12), (4.02, 0.08), (5.4, 0.03)))


@cache
def bell(note: str, seconds: float) -> Signal:
    modes = ((0.5, 0.2), (1, 0.4), (1.004, 0.15), (1.19, 0.14), (1.5, 0.1), (2, 0.2), (2.66, 0.06), (4.1, 0.03))
    return struck(pitch(note), seconds, modes)


@cache
def wood(note: str, seconds: float) -> Signal:
    return struck(pitch(note), seconds, ((1, 0.7), (2.57, 0.25), (4.2, 0.1)))


@cache
def anvil(note: str, seconds: float) -> Signal:
    return struck(pitch(note), seconds, ((1, 0.6), (1.006, 0.3), (2.76, 0.35), (4.07, 0.15), (5.4, 0.08)))


@cache
def glass(note: str, seconds: float) -> Signal:
    """A rubbed rim: two near sines that beat slowly."""
    count = samples(seconds + 1)
    wave = oscillate([pitch(note)] * count, (0.6, 0, 0.03))
    add(wave, oscillate([pitch(note) + 1.3] * count), 0, 0.2)
    return fade(wave, seconds / 3, 1 + seconds / 2)


@cache
def flute(note: str, seconds: float) -> Signal:
    wave = oscillate(_wavering(pitch(note), seconds + 0.25, 4.8, 0.004), (0.7, 0.16, 0.08, 0.02))
    return fade(wave, 0.12, 0.25 + seconds / 3)


@cache
def horn(note: str, seconds: float) -> Signal:
    frequencies = _wavering(pitch(note), seconds + 0.12, 5.2, 0.003)
    body = fade(oscillate(frequencies, (0.45, 0.3, 0.12)), 0.03, 0.12 + seconds / 4)
    # Brass brightens as it swells.
    edge = fade(oscillate(frequencies, (0, 0, 0.1, 0.13, 0.08, 0.05, 0.025)), min(seconds / 2, 0.3), seconds * 0.7)
    add(body, edge, 0, 1)
    return body


@cache
def strings(note: str, seconds: float) -> Signal:
    """A soft section of three slightly detuned players. It rings on into the next chord."""
    overlap = seconds * 0.4
    result: Signal = []
    for detune, rate, level in ((1, 0.31, 0.4), (0.9972, 0.43, 0.17), (1.0034, 0.23, 0.17)):
        frequencies = _wavering(pitch(note) * detune, seconds + overlap, rate, 0.0012)
        add(result, oscillate(frequencies, (1, 0.4, 0.22, 0.1, 0.05)), 0, level)
    return fade(result, overlap * 0.8, overlap * 1.4)


@cache
def bass(note: str, seconds: float) -> Signal:
    return fade(oscillate([pitch(note)] * samples(seconds + 0.6), (0.65, 0.3, 0.1)), 0.4, 1.2)


@cache
def bowed(note: str, seconds: float) -> Signal:
    """A short, low bow stroke."""
    harmonics = [0.6 / number**1.15 for number in range(1, 13)]
    return decay(oscillate([pitch(note)] * samples(seconds), harmonics), 0.02)


@cache
def drum(note: str, seconds: float) -> Signal:
    frequency = pitch(note)
    skin = struck(frequency, seconds, ((1, 0.7), (1.5, 0.3), (1.98, 0.25), (2.44, 0.15), (3.6, 0.08)))
    beater = decay(oscillate(glide(frequency * 4, frequency, 0.09)))
    return saturate(mix((0, 0.7, skin), (0, 0.4, beater)), 1.3)


@cache
def drip(note: str, seconds: float) -> Signal:
    return decay(oscillate(glide(pitch(note) * 0.8, pitch(note) * 1.9, seconds)), 0.002)


def run(instrument: Instrument, notes: str, gap: float, seconds: float) -> Signal:
    """Plays the space-separated notes one `gap` apart; with no gap, as a chord."""
    return mix(*((i * gap, 1, instrument(note, seconds)) for i, note in enumerate(notes.split())))
