"""A stereo track that is a circle: whatever rings past its end sounds at its start."""

import math
from dataclasses import dataclass
from random import Random

from dsp import Signal, add, samples
from instruments import Instrument
from reverb import reverberation

BEATS_PER_BAR = 4
# The file joins this long before the first beat, since Vorbis blurs an attack at its very edge.
UPBEAT_SECONDS = 0.15


@dataclass(frozen=True)
class Voice:
    instrument: Instrument
    level: float
    pan: float = 0.0
    """From -1, left, to 1, right."""
    ring: float | None = None
    """How long a struck note sounds, in seconds, whatever its written length."""


class Loop:
    """Notes are placed by bar and beat, both counted from 0."""

    def __init__(self, rng: Random, tempo: int, bars: int) -> None:
        self._rng = rng
        self._beat = 60 / tempo
        self._length = samples(bars * BEATS_PER_BAR * self._beat)
        self._channels = ([0.0] * self._length, [0.0] * self._length)

    def play(self, voice: Voice, note: str, bar: int, beat: float = 0, beats: float = 1, accent: float = 1) -> None:
        """Plays one note, a little unevenly in time and strength."""
        signal = voice.instrument(note, voice.ring or beats * self._beat)
        start = samples((bar * BEATS_PER_BAR + beat) * self._beat + self._rng.uniform(0, 0.012)) % self._length
        level = voice.level * accent * self._rng.uniform(0.85, 1)
        angle = (voice.pan + 1) * math.pi / 4
        room = self._length - start
        for channel, share in zip(self._channels, (math.cos(angle), math.sin(angle))):
            add(channel, signal[:room], start, level * share)
            add(channel, signal[room:], 0, level * share)

    def melody(self, voice: Voice, bar: int, text: str) -> None:
        """Plays words of the form `note:beats`, where `-` is a rest and `|` only marks a bar for the reader."""
        beat = 0.0
        for word in text.replace("|", " ").split():
            note, beats = word.split(":")
            if note != "-":
                self.play(voice, note, bar, beat, float(beats))
            beat += float(beats)

    def in_hall(self, seconds: float, level: float) -> list[Signal]:
        """The finished channels. The hall first hears the loop's end, so that it is already ringing at the start."""
        lead = samples(seconds * 2)
        result = []
        for dry, size in zip(self._channels, (1.31, 1.47)):
            channel = list(dry)
            add(channel, reverberation(dry[-lead:] + dry, seconds, size)[lead:], 0, level)
            join = samples(UPBEAT_SECONDS)
            result.append(channel[-join:] + channel[:-join])
        return result
