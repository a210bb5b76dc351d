"""The scores of the title, the first level and the bosses, all in D minor, and the list of every loop."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from chords import harmony
from dsp import Signal
from instruments import bell, bowed, chime, drip, drum, flute, harp, horn, wood
from loop import Loop, Voice
from music_places import camp, cisterns, forges, frost


def title(rng: Random) -> list[Signal]:
    """A harp by the fire; a flute's tune and its answer."""
    loop = Loop(rng, tempo=72, bars=24)
    progression = "Dm Bb F C Dm Bb Gm Am | Dm Bb F C Gm Dm Am Dm | Bb C F Dm Gm Bb C Am"
    for bar, notes in enumerate(harmony(loop, progression, 1, 0.13)):
        for eighth, index in enumerate((0, 1, 2, 4, 5, 4, 3, 2) if bar % 2 == 0 else (0, 1, 3, 2, 4, 5)):
            voice = Voice(harp, 0.42, index / 6 - 0.5, ring=3.0)
            loop.play(voice, notes[index], bar, eighth / 2, accent=0.7 if eighth else 1)
    loop.melody(Voice(chime, 0.16, 0.4, ring=3.5), 2, "A5:2 C6:2 | G5:4 | -:4 | F5:2 A5:2 | D5:4 | E5:4")
    tune = "A4:1 D5:1.5 E5:0.5 F5:1 | F5:2 D5:2 | C5:1 F5:1.5 G5:0.5 A5:1 | G5:3 -:1 |"
    tune += "G5:1.5 F5:0.5 D5:2 | F5:1.5 E5:0.5 D5:1 A4:1 | C5:2 E5:2 | D5:3 -:1 |"
    tune += "D5:1 F5:1 Bb5:2 | A5:1 G5:1 E5:2 | F5:1 G5:1 A5:2 | D5:3 -:1 |"
    tune += "Bb4:1 D5:1 G5:2 | F5:3 D5:1 | E5:2 G5:1 D5:1 | E5:3"
    loop.melody(Voice(flute, 0.2, 0.15), 8, tune)
    return loop.in_hall(3.0, 0.8)


def dungeon(rng: Random) -> list[Signal]:
    """Music to think by: slow chords, dripping water and scraps of the title's tune, with no beat."""
    loop = Loop(rng, tempo=60, bars=32)
    progression = "Dm Bb Dm C | Gm Dm Bb Am | F C Gm Dm | Bb F Gm Am"
    figures = (
        ((0, 0), (1, 1), (2, 4), (3.5, 3)),
        ((0, 0), (1.5, 2), (2, 5)),
        ((0, 1), (0.5, 2), (1, 4), (3, 5), (5, 3)),
    )
    for bar, notes in enumerate(harmony(loop, progression, 2, 0.12)):
        if bar % 2 == 0:
            for beat, index in rng.choice(figures):
                loop.play(Voice(harp, 0.4, rng.uniform(-0.5, 0.5), ring=4.5), notes[index], bar, beat)
        if rng.random() < 0.5:
            water = Voice(drip, 0.05, rng.uniform(-0.9, 0.9), ring=0.07)
            note, beat = rng.choice(("A5", "D6", "F6")), rng.uniform(0, 4)
            for echo in range(3):
                loop.play(water, note, bar, beat + echo * 0.36, accent=0.35**echo)
    glass = Voice(chime, 0.14, 0.35, ring=4.0)
    loop.melody(glass, 5, "A4:1 D5:1.5 E5:0.5 F5:2 E5:3")
    loop.melody(glass, 13, "F5:1 D5:1 A5:3 E5:3")
    loop.melody(glass, 29, "G5:1.5 F5:0.5 D5:3 E5:3")
    loop.melody(Voice(flute, 0.11, -0.25), 17, "A4:2 C5:2 | G4:5 -:3 | Bb4:2 D5:2 | G5:2 F5:1 E5:1 | D5:5")
    for bar in (4, 10, 22):
        loop.play(Voice(bell, 0.16, -0.4, ring=7.0), "D4", bar)
    return loop.in_hall(4.5, 1.0)


def boss(rng: Random) -> list[Signal]:
    """A steady tread of drums and low strings, tense but slow enough to count mines by."""
    loop = Loop(rng, tempo=96, bars=32)
    progression = "Dm Dm Eb Dm | Dm Bb Gm A | Gm Dm Eb Bb | Dm Eb Gm A"
    low_drum, high_drum = Voice(drum, 0.42, ring=1.0), Voice(drum, 0.2, 0.35, ring=0.4)
    for bar, notes in enumerate(harmony(loop, progression, 2, 0.12)):
        lull = 16 <= bar < 20
        for eighth, index in enumerate((0, 0, 1, 0, 0, 1, 0, 1)):
            accent = (1 if eighth % 3 == 0 else 0.55) * (0.6 if lull else 1)
            loop.play(Voice(bowed, 0.5, -0.25, ring=0.6), notes[index], bar, eighth / 2, accent=accent)
        loop.play(low_drum, "D2", bar)
        if not lull:
            loop.play(low_drum, "D2", bar, 1.5, accent=0.6)
            for beat in (2.5, 3, 3.5, 3.75) if bar % 4 == 3 else (3,):
                loop.play(high_drum, "A2", bar, beat)
            for beat in (1, 2, 3.5):
                loop.play(Voice(wood, 0.05, 0.6, ring=0.07), "A5", bar, beat)
        if 16 <= bar < 28:
            for beat, index in enumerate((5, 4, 2, 4)):
                loop.play(Voice(harp, 0.24, 0.45, ring=2.0), notes[index], bar, beat + 0.5)
        if bar % 8 == 0:
            loop.play(Voice(bell, 0.3, 0.2, ring=5.0), "G4" if lull else "D4", bar)
    brass = Voice(horn, 0.24, 0.1)
    loop.melody(brass, 8, "A3:1 D4:2 E4:1 | F4:4 | F4:2 D4:1 F4:1 | Bb4:3 A4:1 | G4:3 F4:1 | D4:4 | E4:3 D4:1 | C#4:3")
    loop.melody(
        replace(brass, level=0.21), 24, "D4:1 F4:1 A4:2 | A4:4 | Bb4:3 G4:1 | Eb4:4 | D4:2 G4:2 | Bb4:4 | A4:4 | E4:3"
    )
    return loop.in_hall(2.4, 0.6)


# Each loop, with its mean loudness in dB below full scale.
LOOPS: dict[Callable[[Random], list[Signal]], float] = {
    title: -26,
    dungeon: -30,
    boss: -27,
    cisterns: -30,
    forges: -30,
    frost: -31,
    camp: -28,
}
