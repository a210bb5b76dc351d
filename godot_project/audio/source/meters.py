"""Measurements of level, in dB below full scale."""

import math
from itertools import accumulate

from dsp import Signal, high_pass, samples


def decibels(amplitude: float) -> float:
    return 20 * math.log10(max(amplitude, 1e-6))


def _heard_energy(signal: Signal) -> Signal:
    """Discounts the deep bass, as the ear does."""
    return [x * x for x in high_pass(signal, 120)]


def mean_loudness(channels: list[Signal]) -> float:
    energy = sum(sum(_heard_energy(channel)) / len(channel) for channel in channels)
    return decibels(math.sqrt(energy / len(channels)))


def moment_loudness(signal: Signal) -> float:
    """The loudness of the loudest tenth of a second."""
    window = samples(0.1)
    totals = list(accumulate(_heard_energy(signal) + [0.0] * window, initial=0.0))
    return decibels(math.sqrt(max(end - start for start, end in zip(totals, totals[window:])) / window))
