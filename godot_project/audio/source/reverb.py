"""A stone room: parallel echoes that lose their treble, smeared by all-pass filters."""

from dsp import RATE, Signal, add, high_pass, low_pass, samples

ECHOES = (0.0297, 0.0341, 0.0371, 0.0411, 0.0437, 0.0503, 0.0571, 0.0647)
SMEARS = (0.0126, 0.0100, 0.0077, 0.0051)


def _echo(signal: Signal, delay: int, seconds: float) -> Signal:
    feedback = 0.001 ** (delay / RATE / seconds) / 2
    line = [0.0] * (delay + 1)
    for start in range(0, len(signal), delay):
        block = zip(signal[start : start + delay], line[-delay:], line[-delay - 1 :])
        line += [x + feedback * (a + b) for x, a, b in block]
    return line[1 : len(signal) + 1]


def _smear(signal: Signal, delay: int) -> Signal:
    line = [0.0] * delay
    for start in range(0, len(signal), delay):
        line += [x + 0.5 * old for x, old in zip(signal[start : start + delay], line[-delay:])]
    return [old - 0.5 * new for old, new in zip(line, line[delay:])]


def reverberation(signal: Signal, seconds: float, size: float = 1.0) -> Signal:
    """The room's answer alone, as long as `signal`. It takes `seconds` to fall by 60 dB."""
    source = high_pass(low_pass(signal, 4000), 180)
    wet: Signal = []
    for delay in ECHOES:
        add(wet, _echo(source, samples(delay * size), seconds), 0, 1 / len(ECHOES))
    for delay in SMEARS:
        wet = _smear(wet, samples(delay * size))
    return wet


def in_room(signal: Signal, seconds: float, level: float) -> Signal:
    """The signal together with the room's answer."""
    result = signal + [0.0] * samples(seconds)
    add(result, reverberation(result, seconds), 0, level)
    return result
