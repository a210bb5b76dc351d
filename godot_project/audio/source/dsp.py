"""Oscillators, envelopes, filters and mixing. Times are in seconds and pitches in hertz."""

import math
import operator
import random
from collections.abc import Sequence
from itertools import accumulate

RATE = 32000

Signal = list[float]


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def gain(decibels: float) -> float:
    return 10 ** (decibels / 20)


def pitch(note: str) -> float:
    """The frequency of a note such as `D4`, `F#5` or `Bb2`."""
    semitone = "C D EF G A B".index(note[0]) + note.count("#") - note[1:].count("b")
    return 440 * 2 ** ((semitone - 9) / 12 + int(note[-1]) - 4)


def glide(start: float, end: float, seconds: float) -> Signal:
    """Values that move from `start` to `end` in equal musical steps."""
    count = samples(seconds)
    return [start * (end / start) ** (i / count) for i in range(count)]


def oscillate(frequencies: Sequence[float], harmonics: Sequence[float] = (1.0,)) -> Signal:
    """A wave that follows a frequency for each sample, with a level for each harmonic."""
    phases = [total * math.tau / RATE for total in accumulate(frequencies)]
    wave = [0.0] * len(phases)
    for number, level in enumerate(harmonics, 1):
        wave = [x + level * math.sin(number * phase) for x, phase in zip(wave, phases)]
    return wave


def ring(frequency: float, seconds: float) -> Signal:
    """A sine that dies away over `seconds`; silence if the sample rate cannot carry it."""
    step = math.tau * frequency / RATE if frequency < RATE * 0.45 else 0.0
    return decay([math.sin(step * i) for i in range(samples(seconds))])


def noise(rng: random.Random, seconds: float) -> Signal:
    return [rng.random() * 2 - 1 for _ in range(samples(seconds))]


def decay(signal: Signal, attack: float = 0.001) -> Signal:
    """Shapes a struck sound: a quick rise, then an exponential fall to silence."""
    fall = -5.5 / len(signal)
    return fade([x * math.exp(fall * i) for i, x in enumerate(signal)], attack, len(signal) / RATE / 5)


def fade(signal: Signal, attack: float, release: float) -> Signal:
    """Smooths the first `attack` and the last `release` seconds to silence."""
    result = list(signal)
    for seconds, first, direction in ((attack, 0, 1), (release, -1, -1)):
        count = min(samples(seconds), len(result))
        for i in range(count):
            result[first + direction * i] *= math.sin(math.pi / 2 * i / count) ** 2
    return result


def low_pass(signal: Signal, cutoff: float) -> Signal:
    share = 1 - math.exp(-math.tau * cutoff / RATE)
    return list(accumulate(signal, lambda last, x: last + share * (x - last), initial=0.0))[1:]


def high_pass(signal: Signal, cutoff: float) -> Signal:
    return list(map(operator.sub, signal, low_pass(signal, cutoff)))


def band_pass(signal: Signal, centres: Sequence[float], sharpness: float) -> Signal:
    """A state-variable filter whose centre may change with each sample."""
    result = []
    band_state = low_state = 0.0
    for x, centre in zip(signal, centres):
        g = math.tan(math.pi * centre / RATE)
        band = (band_state + g * (x - low_state)) / (1 + g * (g + 1 / sharpness))
        band_state = 2 * band - band_state
        low_state += 2 * g * band
        result.append(band)
    return result


def tremble(signal: Signal, rate: float, depth: float) -> Signal:
    step = math.pi * rate / RATE
    return [x * (1 - depth * math.sin(step * i) ** 2) for i, x in enumerate(signal)]


def saturate(signal: Signal, drive: float) -> Signal:
    """Adds the harmonics that let a low sound carry on small speakers."""
    return [math.tanh(x * drive) for x in signal]


def peak(signal: Signal) -> float:
    return max(map(abs, signal))


def scale(signal: Signal, factor: float) -> Signal:
    return [x * factor for x in signal]


def add(target: Signal, source: Signal, offset: int, level: float) -> None:
    """Adds `source` into `target`, which grows as needed."""
    end = offset + len(source)
    target.extend([0.0] * (end - len(target)))
    target[offset:end] = [a + level * b for a, b in zip(target[offset:end], source)]


def mix(*layers: tuple[float, float, Signal]) -> Signal:
    """Sums layers of (start time, peak level, signal)."""
    result: Signal = []
    for start, level, signal in layers:
        add(result, signal, samples(start), level / peak(signal))
    return result
