"""The settlement: blows, wounds and what the nests do."""

from random import Random

from catalogue import effect
from dsp import Signal, decay, glide, mix, oscillate, saturate, tremble
from foley import burst, growl, rubble, steel, thud, whoosh
from instruments import anvil, bell, chime, drum, flute, horn, run, wood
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


@effect(-28)
def count(rng: Random) -> Signal:
    """Short, dry and clearly pitched, because the game repeats it on a rising scale."""
    return mix((0, 1, wood("D5", 0.06)), (0, 0.35, chime("D6", 0.04)), (0, 0.15, burst(rng, 2200, 0.01)))


@effect(-20)
def multiply(rng: Random) -> Signal:
    surge = mix(
        (0, 0.5, decay(oscillate(glide(294, 1175, 0.1), (1, 0.4, 0.2)), 0.03)),
        (0, 0.3, whoosh(rng, 800, 4000, 0.08)),
        (0.05, 0.6, thud(260, 110, 0.12)),
        (0.05, 1, run(anvil, "D5 A5", 0.012, 0.4)),
    )
    return in_room(saturate(surge, 1.4), 0.4, 0.4)


@effect(-21)
def blow_light(rng: Random) -> Signal:
    blow = mix((0, 0.8, thud(320, 110, 0.12)), (0, 1, burst(rng, 2400, 0.09)), (0, 0.3, steel(1480, 0.13)))
    return in_room(saturate(blow, 1.6), 0.25, 0.2)


@effect(-17.5)
def blow_heavy(rng: Random) -> Signal:
    blow = mix(
        (0, 1, thud(230, 55, 0.32)),
        (0, 1, burst(rng, 1700, 0.16)),
        (0, 0.8, burst(rng, 500, 0.28)),
        (0, 0.35, steel(880, 0.35)),
        (0.06, 0.2, rubble(rng, 8, 0.28, 500, 1600)),
    )
    return in_room(saturate(blow, 2.2), 0.5, 0.35)


@effect(-15)
def blow_huge(rng: Random) -> Signal:
    blow = mix(
        (0, 1, burst(rng, 2800, 0.16)),
        (0, 1, thud(260, 60, 0.25)),
        (0, 0.45, steel(587, 0.9)),
        (0.03, 0.9, thud(130, 36, 0.85)),
        (0.03, 0.9, burst(rng, 420, 0.8)),
        (0.03, 0.5, drum("D2", 0.9)),
        (0.12, 0.25, rubble(rng, 22, 0.8, 350, 1700)),
    )
    return in_room(saturate(blow, 2.6), 1.0, 0.5)


@effect(-16.5)
def boss_entrance(rng: Random) -> Signal:
    """Two footfalls, and a roar over a tolling bell."""
    footfall = mix((0, 1, drum("D2", 0.6)), (0, 0.6, thud(170, 50, 0.3)), (0, 0.4, burst(rng, 450, 0.25)))
    arrival = mix(
        (0, 0.65, footfall),
        (0.4, 0.8, footfall),
        (0.4, 0.2, whoosh(rng, 200, 1400, 0.5)),
        (0.8, 1, footfall),
        (0.8, 0.9, run(horn, "D2 D3 G#3 D4", 0, 1.0)),
        (0.8, 0.5, bell("D4", 1.8)),
        (0.85, 0.6, tremble(growl(105, 68, 1.1), 24, 0.6)),
        (0.85, 0.15, rubble(rng, 16, 0.9, 400, 1500)),
    )
    return in_room(saturate(arrival, 1.3), 1.3, 0.6)


@effect(-16)
def boss_death(rng: Random) -> Signal:
    """A last roar breaks up, the body comes down, and the air clears."""
    cracks = [mix((0, 1, thud(top, 70, 0.16)), (0, 0.9, burst(rng, top * 7, 0.14))) for top in (220, 250, 285, 320)]
    end = mix(
        (0, 0.7, tremble(growl(200, 52, 1.2), 19, 0.55)),
        *((moment, 0.55, crack) for moment, crack in zip((0, 0.32, 0.56, 0.74), cracks)),
        (0.95, 1, thud(170, 36, 0.8)),
        (0.95, 0.9, burst(rng, 520, 0.9)),
        (0.95, 0.6, drum("D2", 1.1)),
        (1.0, 0.3, rubble(rng, 28, 1.1, 300, 1600)),
        (1.3, 0.25, run(chime, "D5 A5 D6", 0.12, 1.3)),
    )
    return in_room(saturate(end, 1.7), 1.3, 0.55)
