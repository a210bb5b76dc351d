"""Menus, the map and the ends of things. Pitched effects are in D, like the music."""

from random import Random

from catalogue import effect
from dsp import Signal, mix, tremble
from foley import burst, growl, pebble, steel, thud, whoosh
from instruments import bell, chime, drum, harp, horn, run, strings, wood
from reverb import in_room


@effect(-26)
def click(rng: Random) -> Signal:
    return mix((0, 1, wood("A5", 0.07)), (0, 0.4, wood("D4", 0.06)), (0, 0.3, burst(rng, 2600, 0.015)))


@effect(-36)
def hover(_: Random) -> Signal:
    return wood("D6", 0.04)


@effect(-23)
def refuse(_: Random) -> Signal:
    return mix((0, 0.9, run(wood, "Bb3 A3", 0, 0.14)), (0.09, 1, run(wood, "G3 F#3", 0, 0.2)))


@effect(-22)
def chest(rng: Random) -> Signal:
    hinge = tremble(growl(170, 290, 0.3), 38, 0.95)
    opening = mix(
        (0, 0.6, steel(820, 0.08)),
        (0, 0.5, pebble(rng, 600)),
        (0.07, 0.35, hinge),
        (0.34, 0.7, thud(190, 100, 0.14)),
        (0.38, 0.8, run(chime, "A5 D6 E6 A6", 0.06, 0.6)),
    )
    return in_room(opening, 0.7, 0.4)


@effect(-26)
def travel(rng: Random) -> Signal:
    steps = [mix((0, 1, thud(rng.uniform(170, 210), 100, 0.08)), (0.01, 0.6, burst(rng, 1100, 0.09))) for _ in range(4)]
    walk = mix(*((0.16 * i, 1 - 0.2 * i, step) for i, step in enumerate(steps)), (0, 0.2, whoosh(rng, 300, 700, 0.7)))
    return in_room(walk, 0.8, 0.7)


@effect(-28)
def page(rng: Random) -> Signal:
    leaf = tremble(whoosh(rng, 1400, 3800, 0.2), 31, 0.5)
    return mix((0, 0.4, burst(rng, 4200, 0.03)), (0.01, 1, leaf), (0.19, 0.6, burst(rng, 1500, 0.07)))


@effect(-19)
def level_up(rng: Random) -> Signal:
    rise = mix(
        (0, 0.25, whoosh(rng, 400, 3000, 0.4)),
        (0, 0.8, run(harp, "D4 F#4 A4 D5 F#5 A5", 0.06, 0.7)),
        (0.36, 0.8, run(horn, "D4 A4 D5", 0, 0.45)),
        (0.36, 0.5, chime("D6", 0.9)),
    )
    return in_room(rise, 0.9, 0.5)


@effect(-20)
def achievement(_: Random) -> Signal:
    medal = mix(
        (0, 0.4, steel(1175, 0.12)),
        (0.02, 0.8, run(chime, "A5 D6", 0.11, 0.5)),
        (0.3, 1, run(chime, "D5 F#5 A5 E6 A6", 0.025, 1.2)),
        (0.25, 0.3, run(strings, "D4 A4", 0, 0.7)),
    )
    return in_room(medal, 1.0, 0.5)


@effect(-17)
def victory(_: Random) -> Signal:
    fanfare = mix(
        (0, 0.55, run(horn, "A3 D4 E4", 0.15, 0.1)),
        (0.45, 1, run(horn, "D3 A3 D4 F#4 A4", 0, 1.0)),
        (0.45, 0.55, drum("D2", 0.9)),
        (0.45, 0.45, run(harp, "D5 F#5 A5 D6 F#6", 0.07, 1.2)),
    )
    return in_room(fanfare, 1.3, 0.6)


@effect(-19)
def defeat(_: Random) -> Signal:
    lament = mix(
        (0, 0.7, run(harp, "A4 F4 E4", 0.3, 1.2)),
        (0.3, 0.45, run(strings, "D3 F3 A3", 0, 1.6)),
        (0.95, 1, bell("D4", 2.0)),
        (0.95, 0.6, drum("D2", 1.2)),
    )
    return in_room(lament, 1.4, 0.6)
