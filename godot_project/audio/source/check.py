"""Measures the stored audio files, and fails on clipping, clicks, audible loop seams or too many bytes."""

import sys
from pathlib import Path

from dsp import RATE, Signal, peak, samples
from meters import decibels, mean_loudness, moment_loudness
from storage import AUDIO, read_effect, read_loop

MOST_BYTES = 10_000_000


def _seam_kink(channel: Signal) -> float:
    """How sharply the wave bends where the loop joins, against the sharpest bend in the second around it."""
    half = samples(0.5)
    joined = channel[-half:] + channel[:half]
    bends = [abs(a - 2 * b + c) for a, b, c in zip(joined, joined[1:], joined[2:])]
    return max(bends[half - 2 : half]) / max(bends[: half - 2] + bends[half:])


def _report(path: Path, channels: list[Signal], loudness: float, extra: str, faults: dict[str, bool]) -> bool:
    highest = decibels(max(map(peak, channels)))
    faults["too near clipping"] = highest > -2
    faults["too quiet or too loud"] = not -40 < loudness < -14
    found = ", ".join(fault for fault, present in faults.items() if present)
    seconds = len(channels[0]) / RATE
    print(f"{path.stem:11} {seconds:6.2f} s  peak {highest:5.1f}  loudness {loudness:5.1f}  {extra}{found or 'ok'}")
    return not found


def _check_effect(path: Path) -> bool:
    signal = read_effect(path)
    faults = {
        "clicks at an end": peak([signal[0], signal[-1]]) > 0.001,
        "off centre": abs(sum(signal)) / len(signal) > 0.002,
    }
    return _report(path, [signal], moment_loudness(signal), "", faults)


def _check_loop(path: Path) -> bool:
    channels = read_loop(path)
    kink = max(map(_seam_kink, channels))
    moment = samples(0.1)
    rise = mean_loudness([it[:moment] for it in channels]) - mean_loudness([it[-moment:] for it in channels])
    faults = {"clicks at the seam": kink > 1, "jumps at the seam": abs(rise) > 4}
    return _report(path, channels, mean_loudness(channels), f"seam: kink {kink:.2f}, {rise:+.1f} dB  ", faults)


def main() -> None:
    effects, loops = sorted(AUDIO.glob("sfx/*.wav")), sorted(AUDIO.glob("music/*.ogg"))
    passed = [*map(_check_effect, effects), *map(_check_loop, loops)]
    size = sum(path.stat().st_size for path in effects + loops)
    print(f"{size} bytes of at most {MOST_BYTES}")
    sys.exit(0 if all(passed) and size <= MOST_BYTES else 1)


if __name__ == "__main__":
    main()
