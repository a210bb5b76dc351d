"""Walking, digging and marking, and what the board gives."""

from random import Random

from catalogue import effect
from dsp import Signal, decay, fade, glide, mix, oscillate, saturate, tremble
from foley import burst, growl, hiss, pebble, rubble, steel, thud, whoosh
from instruments import chime, drum, harp, run, strings, wood
from reverb import in_room


@effect(-31)
def step(rng: Random) -> Signal:
    return mix((0, 1, thud(200, 110, 0.06)), (0.008, 0.55, burst(rng, 1300, 0.07)))


@effect(-22)
def dig(rng: Random) -> Signal:
    return mix(
        (0, 0.3, steel(1480, 0.09)),
        (0, 0.8, thud(240, 95, 0.13)),
        (0, 0.8, burst(rng, 1500, 0.1)),
        (0.03, 0.45, rubble(rng, 7, 0.17, 600, 2000)),
    )


@effect(-26)
def collapse(rng: Random) -> Signal:
    """Short and clearly pitched, because the game repeats it on a rising scale."""
    return mix(
        (0, 1, wood("D4", 0.16)), (0, 0.5, burst(rng, 900, 0.08)), (0.015, 0.35, rubble(rng, 4, 0.08, 600, 1500))
    )


@effect(-25)
def crack(rng: Random) -> Signal:
    return mix(
        (0, 0.6, rubble(rng, 5, 0.04, 1500, 3200)),
        (0.045, 1, pebble(rng, 1100)),
        (0.045, 0.6, thud(320, 170, 0.07)),
        (0.05, 0.5, burst(rng, 2400, 0.15)),
    )


@effect(-23)
def flag(rng: Random) -> Signal:
    return mix((0, 0.35, whoosh(rng, 900, 2400, 0.04)), (0.02, 0.7, thud(280, 150, 0.06)), (0.02, 1, wood("A4", 0.16)))


@effect(-27)
def unflag(rng: Random) -> Signal:
    return mix((0, 1, wood("F4", 0.09)), (0.01, 0.6, whoosh(rng, 2200, 800, 0.11)))


@effect(-31)
def note(rng: Random) -> Signal:
    """Two strokes of chalk."""
    return mix(
        (0, 0.5, pebble(rng, 1900)), (0, 0.8, whoosh(rng, 2400, 3300, 0.05)), (0.06, 1, whoosh(rng, 3200, 2200, 0.06))
    )


@effect(-19)
def stir(rng: Random) -> Signal:
    """A nest wakes."""
    waking = mix(
        (0, 0.8, thud(150, 50, 0.3)),
        (0.02, 1, tremble(growl(88, 118, 0.55), 26, 0.7)),
        (0.04, 0.4, rubble(rng, 14, 0.4, 1400, 3000)),
    )
    return in_room(waking, 0.5, 0.4)


@effect(-25)
def shard(_: Random) -> Signal:
    return in_room(mix((0, 1, run(chime, "A6 D7", 0.035, 0.26)), (0, 0.15, steel(2960, 0.08))), 0.4, 0.4)


@effect(-25)
def coin(_: Random) -> Signal:
    return mix((0, 0.7, steel(1760, 0.09)), (0.06, 0.6, steel(2349, 0.3)), (0.06, 0.6, chime("D6", 0.3)))


@effect(-20)
def boon(rng: Random) -> Signal:
    return in_room(
        mix((0, 1, run(harp, "D5 G5 A5 D6", 0.055, 0.6)), (0, 0.12, whoosh(rng, 2000, 6000, 0.35))), 0.7, 0.6
    )


@effect(-24)
def hint(_: Random) -> Signal:
    return in_room(tremble(run(chime, "E5 A5", 0.12, 0.6), 9, 0.35), 0.7, 0.7)


@effect(-23)
def refresh(rng: Random) -> Signal:
    """Slabs slide, and settle."""
    slide = tremble(whoosh(rng, 260, 900, 0.42), 31, 0.6)
    return in_room(
        mix((0, 0.8, slide), (0.1, 0.4, rubble(rng, 10, 0.4, 500, 1500)), (0.38, 0.9, thud(190, 80, 0.18))), 0.5, 0.4
    )


@effect(-19)
def sweep(rng: Random) -> Signal:
    rise = mix(
        (0, 0.3, whoosh(rng, 500, 4000, 0.4)),
        (0, 0.9, run(harp, "D4 A4 D5 E5 A5", 0.06, 0.8)),
        (0.3, 0.6, chime("D6", 0.8)),
    )
    return in_room(rise, 0.9, 0.6)


@effect(-16)
def flawless(rng: Random) -> Signal:
    spectacle = mix(
        (0, 0.3, whoosh(rng, 400, 5000, 0.5)),
        (0, 0.7, run(harp, "D4 E4 F#4 A4 D5 E5 F#5 A5", 0.05, 0.8)),
        (0.2, 0.6, run(strings, "D4 A4 D5 F#5", 0, 1.0)),
        (0.42, 0.7, drum("D2", 1.0)),
        (0.42, 0.8, run(chime, "D5 A5 D6", 0, 1.6)),
        (0.55, 0.3, run(chime, "F#6 A6 D7 A6 E7 D7", 0.09, 0.7)),
    )
    return in_room(spectacle, 1.3, 0.7)


@effect(-24)
def tether(rng: Random) -> Signal:
    """A root creaks, ever faster and higher, and hums as it comes taut."""
    slips = [i / 22 for i in range(22)]
    creak = mix(*((0.34 * t**0.7, 0.4 + 0.6 * t, pebble(rng, 330 * (1 + t) * rng.uniform(0.95, 1.05))) for t in slips))
    taut = decay(oscillate(glide(138, 150, 0.3), (1, 0.8, 0.5, 0.35, 0.2)))
    return in_room(mix((0, 1, creak), (0.34, 0.7, taut), (0.34, 0.5, wood("D4", 0.1))), 0.4, 0.3)


@effect(-19)
def cut(rng: Random) -> Signal:
    """Fibres part, the root snaps, and its ends whip away."""
    recoil = tremble(decay(oscillate(glide(590, 150, 0.24), (1, 0.6, 0.4, 0.2))), 38, 0.5)
    snap = mix(
        (0, 0.35, rubble(rng, 3, 0.02, 1600, 2800)),
        (0.025, 1, burst(rng, 3400, 0.06)),
        (0.025, 0.8, wood("D5", 0.08)),
        (0.025, 0.7, thud(300, 90, 0.12)),
        (0.035, 0.45, recoil),
        (0.05, 0.2, whoosh(rng, 3800, 900, 0.16)),
        (0.08, 0.2, run(chime, "A5 D6", 0.04, 0.4)),
    )
    return in_room(saturate(snap, 1.8), 0.4, 0.35)


@effect(-20)
def sharp(rng: Random) -> Signal:
    insight = mix(
        (0, 0.2, steel(2349, 0.08)),
        (0, 0.7, run(chime, "D6 F#6", 0.045, 0.35)),
        (0.09, 1, run(chime, "A5 A6 E7", 0.008, 0.9)),
        (0.04, 0.08, whoosh(rng, 3500, 7000, 0.25)),
    )
    return in_room(insight, 0.8, 0.55)


@effect(-21)
def find(rng: Random) -> Signal:
    """A bundle is snatched up, and something in it clinks."""
    prize = mix(
        (0, 0.4, tremble(whoosh(rng, 900, 2400, 0.1), 45, 0.6)),
        (0.03, 0.5, thud(170, 300, 0.07)),
        (0.07, 0.25, steel(1760, 0.12)),
        (0.07, 1, run(harp, "A4 D5 F#5", 0.06, 0.5)),
        (0.25, 0.7, run(chime, "A5 D6", 0, 0.6)),
    )
    return in_room(prize, 0.6, 0.45)


@effect(-23)
def find_lost(rng: Random) -> Signal:
    """It tumbles into the nest."""
    loss = mix(
        (0, 1, run(harp, "A5 F5 D5 G#4", 0.085, 0.35)),
        (0.05, 0.25, whoosh(rng, 2000, 350, 0.35)),
        (0.36, 0.6, thud(170, 60, 0.18)),
        (0.37, 0.25, rubble(rng, 6, 0.2, 500, 1400)),
    )
    return in_room(loss, 0.6, 0.45)


@effect(-24)
def weather(rng: Random) -> Signal:
    """A hiss of steam."""
    steam = mix(
        (0, 0.5, burst(rng, 1200, 0.12)),
        (0, 1, fade(hiss(rng, 6500, 3600, 0.75, 1.8), 0.025, 0.65)),
        (0.02, 0.25, rubble(rng, 12, 0.45, 2200, 4200)),
    )
    return in_room(steam, 0.4, 0.25)
