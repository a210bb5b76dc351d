"""The deeper levels and the camp. Each has its own mode and voices, but keeps the notes D and A that the effects use.

A level's loop is long, and its tune is silent for more than half of it, so that it wears slowly.
"""

from random import Random

from chords import harmony
from dsp import Signal
from instruments import anvil, bell, bowed, chime, drip, drum, flute, glass, harp, horn, wood
from loop import Loop, Voice


def _echoed(loop: Loop, voice: Voice, note: str, bar: int, beat: float, gap: float) -> None:
    for echo in range(3):
        loop.play(voice, note, bar, beat + echo * gap, accent=0.4**echo)


def cisterns(rng: Random) -> list[Signal]:
    """D Dorian. Ripples of a wooden marimba, water, and a low flute across the pool."""
    loop = Loop(rng, tempo=66, bars=44)
    progression = "Dm G Dm G | F C Em Am | Dm G F C | Am Em G Dm | F G C Am | G Am"
    ripples = ((1, 2, 4), (2, 3, 5, 4), (5, 4, 2), (1, 4, 3, 2, 4))
    for bar, notes in enumerate(harmony(loop, progression, 2, 0.1)):
        still = 24 <= bar < 30
        if not still and (bar % 2 == 0 or rng.random() < 0.6):
            start = rng.choice((0, 0, 1))
            for step, index in enumerate(rng.choice(ripples)):
                marimba = Voice(wood, 0.3, index / 5 - 0.6, ring=1.1)
                _echoed(loop, marimba, notes[index], bar, start + step * 2 / 3, 1)
        for _ in range(2 if still else rng.randrange(2)):
            water = Voice(drip, 0.06, rng.uniform(-0.9, 0.9), ring=0.08)
            _echoed(loop, water, rng.choice(("D5", "G5", "A5", "D6")), bar, rng.uniform(0, 4), 1 / 3)
    reed = Voice(flute, 0.13, 0.25)
    loop.melody(reed, 8, "A4:3 G4:1 | F4:2 C5:2 | G4:5 -:3 | B4:3 A4:1 | G4:2 E4:2 | A4:5")
    loop.melody(reed, 32, "C5:2 A4:2 | F4:3 A4:1 | B4:3 D5:1 | B4:3 -:1 | C5:2 E5:2 | D5:2 G4:2 | A4:6")
    loop.melody(Voice(harp, 0.3, -0.3, ring=4.5), 24, "E4:2 A4:2 | C5:4 | B4:2 G4:2 | E4:4 | D4:2 G4:2 | B4:4")
    return loop.in_hall(5.5, 1.15)


def forges(rng: Random) -> list[Signal]:
    """D Phrygian. Bellows breathe, far hammers work and rest, and a horn remembers the smiths."""
    loop = Loop(rng, tempo=76, bars=48)
    progression = "Dm Eb Dm Cm | Dm Eb Gm Dm | Gm Cm Bb Eb | Bb Gm Eb Dm | Dm Cm Eb Dm | Gm Bb Cm Eb"
    strokes = ((1, 3), (1, 2.5, 3), (3,), (1, 1.5, 3))
    for bar, notes in enumerate(harmony(loop, progression, 2, 0.11)):
        if 24 <= bar < 32 or bar >= 44:
            for beat, index in zip((0, 1.5, 3), rng.sample(range(1, 6), 3)):
                loop.play(Voice(harp, 0.24, 0.35, ring=3.0), notes[index], bar, beat)
            continue
        loop.play(Voice(drum, 0.2, ring=1.2), "D2", bar, accent=0.6 if bar % 2 else 1)
        for beat, index, accent in ((0, 0, 1), (1.5, 0, 0.6), (2.5, 1 + bar % 2, 0.7)):
            loop.play(Voice(bowed, 0.3, -0.3, ring=1.2), notes[index], bar, beat, accent=accent)
        if bar % 16 >= 4:
            hammer = Voice(anvil, 0.035, rng.choice((-0.7, 0.7)), ring=0.9)
            for beat in rng.choice(strokes):
                loop.play(hammer, "D5" if beat == 3 else "G5", bar, beat)
    brass = Voice(horn, 0.13, 0.15)
    loop.melody(brass, 8, "D4:3 F4:1 | A3:4 | Bb3:2 Eb4:2 | G4:3 F4:1 | D4:6 -:2 | F4:2 Eb4:1 D4:3")
    loop.melody(brass, 32, "A3:2 D4:2 | F4:4 | G4:3 Eb4:1 | C4:4 | Bb3:2 G4:2 | F4:2 Eb4:2 | D4:6")
    return loop.in_hall(3.2, 0.8)


def frost(rng: Random) -> list[Signal]:
    """F Lydian. Rubbed glass, and single notes that fall like snow."""
    loop = Loop(rng, tempo=54, bars=36)
    progression = "F G F Em | Am F G Am | Dm Am F C | Dm Em F G | Am Em"
    for bar, notes in enumerate(harmony(loop, progression, 2, 0.07)):
        high = [note[:-1] + str(int(note[-1]) + 1) for note in notes]
        if bar % 2 == 0:
            loop.play(Voice(glass, 0.06, rng.uniform(-0.6, 0.6)), high[rng.choice((2, 3))], bar, 0, 6)
        flakes = sorted(rng.sample(range(1, 6), rng.choice((0, 2, 3))), reverse=True)
        for step, index in enumerate(flakes):
            flake = Voice(chime, 0.08, rng.uniform(-0.8, 0.8), ring=3.5)
            _echoed(loop, flake, high[index], bar, 0.5 + step, 0.75)
    loop.melody(Voice(glass, 0.1, -0.2), 8, "E5:3 A5:1 | B5:2 A5:2 | C6:3 A5:3 -:2 | B5:2 G5:2 | D5:4 | E5:5")
    loop.melody(Voice(harp, 0.26, 0.2, ring=5.0), 24, "A4:1 D5:1.5 E5:0.5 F5:5 | E5:2 B4:6 | C5:2 A4:2 E5:4 | D5:4")
    for bar, note in ((0, "A4"), (16, "D4"), (32, "A4")):
        loop.play(Voice(bell, 0.09, 0.5, ring=8.0), note, bar)
    return loop.in_hall(6.5, 1.2)


def camp(rng: Random) -> list[Signal]:
    """F major, in a small room: a picked lute, a whistled tune, and the crackle of the fire."""
    loop = Loop(rng, tempo=80, bars=40)
    verse, bridge = "F C Dm Bb F Gm C F ", "Bb F Gm Dm Bb F Gm C "
    pickings = ((0, 2, 1, 3, 2, 4), (0, 1, 2, 3, 5, 3), (0, 2, 3, 1, 4))
    for bar, notes in enumerate(harmony(loop, verse * 2 + bridge + "Dm Am Bb F Gm Dm Bb C " + verse, 1, 0.06)):
        picking = (0, 2, 4) if 24 <= bar < 32 else rng.choice(pickings)
        for beat, index in zip((0, 1, 1.66, 2, 3, 3.66), picking):
            lute = Voice(harp, 0.36, index / 8 - 0.4, ring=1.8)
            loop.play(lute, notes[index], bar, beat, accent=0.65 if beat else 1)
        for _ in range(rng.randrange(5)):
            spark = Voice(wood, rng.uniform(0.01, 0.035), rng.uniform(0.2, 0.6), ring=0.015)
            loop.play(spark, rng.choice(("C6", "F#6", "B6", "E7")), bar, rng.uniform(0, 4))
    tune = "A4:1 C5:1 F5:2 | E5:1.66 D5:0.34 C5:2 | D5:1 F5:1 A5:1 F5:1 | D5:3 -:1 |"
    tune += "C5:1 A4:1 C5:1 F5:1 | D5:2 Bb4:2 | C5:1 E5:1 G5:1 E5:1 | F5:3 -:1 |"
    answer = "F5:2 D5:2 | C5:3 A4:1 | Bb4:1 D5:1 G5:2 | F5:3 -:1 | D5:1 F5:1 Bb5:2 | A5:2 F5:2 | G5:2 D5:2 | E5:3"
    loop.melody(Voice(flute, 0.13, 0.2), 8, tune + answer)
    loop.melody(Voice(chime, 0.13, 0.3, ring=2.0), 32, tune)
    return loop.in_hall(1.6, 0.5)
