"""The settlement: blows, wounds and what the nests do."""

from random import Random

from catalogue import effect
from dsp import Signal, decay, glide, mix, oscillate, saturate, tremble
from foley import burst, growl, rubble, steel, thud, whoosh
from instruments import bell, chime, drum, flute, run
from reverb import in_room


@effect(-21)
def seal(rng: Random) -> Signal:
    return in_room(
        mix(
            (0, 0.8, thud(210, 85, 0.14)), (0, 0.4, burst(rng, 800, 0.06)), (0.02, 0.9, run(chime, "D5 A5", 0.02, 0.45))
        ),
        0.5,
        0.5,
    )


@effect(-19)
def backlash(rng: Random) -> Signal:
    """A sealed nest lashes out."""
    arc = tremble(decay(oscillate(glide(1300, 150, 0.3), (1, 0.5, 0.35, 0.2))), 60, 0.6)
    lash = mix(
        (0, 0.5, whoosh(rng, 700, 4200, 0.08)),
        (0.06, 0.8, burst(rng, 3000, 0.09)),
        (0.06, 0.8, arc),
        (0.07, 0.8, thud(190, 60, 0.24)),
    )
    return in_room(saturate(lash, 1.3), 0.5, 0.4)


@effect(-18)
def reaction(rng: Random) -> Signal:
    """Two statuses meet: an indrawn breath, a bang and a fizz."""
    flash = mix(
        (0, 0.5, whoosh(rng, 500, 3600, 0.14)),
        (0.12, 1, thud(240, 55, 0.3)),
        (0.12, 0.6, tremble(burst(rng, 3400, 0.5), 27, 0.7)),
        (0.13, 0.6, run(chime, "D5 G#5 A5 D6", 0.035, 0.5)),
    )
    return in_room(saturate(flash, 1.4), 0.6, 0.45)


@effect(-26)
def swing(rng: Random) -> Signal:
    return mix((0, 1, whoosh(rng, 450, 2200, 0.17)), (0.07, 0.5, whoosh(rng, 1500, 600, 0.14)))


@effect(-19)
def hit(rng: Random) -> Signal:
    blow = mix(
        (0, 1, thud(260, 70, 0.17)),
        (0, 1, burst(rng, 1900, 0.12)),
        (0, 0.7, burst(rng, 600, 0.16)),
        (0, 0.2, steel(1240, 0.14)),
    )
    return in_room(saturate(blow, 1.8), 0.3, 0.25)


@effect(-18)
def hurt(rng: Random) -> Signal:
    blow = mix((0, 1, thud(180, 50, 0.28)), (0, 0.9, burst(rng, 700, 0.18)), (0.02, 0.6, growl(190, 115, 0.24)))
    return in_room(saturate(blow, 1.8), 0.3, 0.25)


@effect(-21)
def block(rng: Random) -> Signal:
    return in_room(
        mix((0, 1, steel(560, 0.34)), (0, 0.5, burst(rng, 3000, 0.04)), (0, 0.5, thud(220, 130, 0.08))), 0.4, 0.3
    )


@effect(-22)
def heal(_: Random) -> Signal:
    return in_room(
        mix((0, 1, run(flute, "F4 A4 C5 F5", 0.08, 0.15)), (0.24, 0.3, run(chime, "C6 F6", 0.08, 0.5))), 0.7, 0.6
    )


@effect(-20)
def fall(rng: Random) -> Signal:
    """A fighter goes down."""
    body = mix(
        (0, 0.7, tremble(growl(210, 65, 0.42), 22, 0.4)),
        (0.27, 1, thud(160, 48, 0.3)),
        (0.27, 0.6, burst(rng, 500, 0.25)),
        (0.3, 0.3, rubble(rng, 9, 0.3, 400, 1300)),
    )
    return in_room(body, 0.6, 0.4)


@effect(-25)
def round(_: Random) -> Signal:
    return in_room(mix((0, 1, drum("D3", 0.4)), (0, 0.5, bell("D5", 0.7))), 0.6, 0.5)
