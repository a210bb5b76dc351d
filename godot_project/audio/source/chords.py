"""The chords that every score shares."""

from instruments import bass, strings
from loop import BEATS_PER_BAR, Loop, Voice

# For each chord: the bass note, the strings' notes, and the harp's from low to high.
CHORDS = {
    "Dm": ("D2", "A3 D4 F4", "D3 A3 D4 E4 F4 A4"),
    "Bb": ("Bb1", "Bb3 D4 F4", "Bb2 F3 Bb3 D4 F4 A4"),
    "F": ("F2", "A3 C4 F4", "F3 A3 C4 F4 G4 A4"),
    "C": ("C2", "G3 C4 E4", "C3 G3 C4 D4 E4 G4"),
    "Gm": ("G2", "G3 Bb3 D4", "G2 D3 Bb3 D4 G4 A4"),
    "Am": ("A1", "A3 C4 E4", "A2 E3 A3 C4 E4 G4"),
    "A": ("A1", "A3 C#4 E4", "A2 E3 A3 C#4 E4 A4"),
    "G": ("G2", "G3 B3 D4", "G2 D3 B3 D4 G4 A4"),
    "Em": ("E2", "G3 B3 E4", "E3 B3 D4 E4 G4 B4"),
    "Cm": ("C2", "G3 C4 Eb4", "C3 G3 C4 D4 Eb4 G4"),
    "Eb": ("Eb2", "G3 Bb3 Eb4", "Eb3 Bb3 Eb4 F4 G4 Bb4"),
}


def harmony(loop: Loop, progression: str, bars_each: int, level: float) -> list[list[str]]:
    """Lays down bass and strings, and returns the harp's notes for each bar."""
    beats = bars_each * BEATS_PER_BAR
    harp_notes = []
    for index, chord in enumerate(progression.replace("|", " ").split()):
        root, upper, plucked = CHORDS[chord]
        loop.play(Voice(bass, level * 0.8), root, index * bars_each, -0.2, beats)
        for note, pan in zip(upper.split(), (-0.6, 0.1, 0.6)):
            # The strings swell, so they come in early.
            loop.play(Voice(strings, level, pan), note, index * bars_each, -beats / 6, beats)
        harp_notes += [plucked.split()] * bars_each
    return harp_notes
