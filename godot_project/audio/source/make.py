"""Synthesises the game's sound effects and music."""

import argparse
from random import Random

import sfx_board
import sfx_fight
import sfx_interface
from catalogue import Effect, effects_in
from dsp import Signal, fade, gain, high_pass, peak, scale
from meters import mean_loudness, moment_loudness
from music import LOOPS
from storage import write_effect, write_loop

CEILING = gain(-3)
INAUDIBLE = gain(-48)


def _trim(signal: Signal) -> Signal:
    floor = peak(signal) * INAUDIBLE
    end = max(i for i, x in enumerate(signal) if abs(x) > floor)
    return fade(signal[: end + 1], 0.0005, 0.01)


def _render(effect: Effect) -> Signal:
    # Each sound has its own seed, so that changing one leaves the others alone.
    signal = _trim(high_pass(effect.recipe(Random(effect.name)), 35))
    return scale(signal, min(gain(effect.loudness - moment_loudness(signal)), CEILING / peak(signal)))


def main() -> None:
    effects = effects_in(sfx_interface, sfx_board, sfx_fight)
    known = [effect.name for effect in effects] + [score.__name__ for score in LOOPS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="the sounds to make; all by default")
    wanted = parser.parse_args().names or known
    if unknown := [name for name in wanted if name not in known]:
        parser.error(f"there is no sound named {', '.join(unknown)}; choose from {', '.join(known)}")

    for effect in effects:
        if effect.name in wanted:
            print(effect.name, flush=True)
            write_effect(effect.name, _render(effect))
    for score, loudness in LOOPS.items():
        if score.__name__ in wanted:
            print(score.__name__, flush=True)
            channels = score(Random(score.__name__))
            factor = min(gain(loudness - mean_loudness(channels)), CEILING / max(map(peak, channels)))
            write_loop(score.__name__, [scale(channel, factor) for channel in channels])


if __name__ == "__main__":
    main()
