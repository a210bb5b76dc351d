class_name PuzzleKind
extends Object
## The values of [member NoteView.kind].

const PLANKS: String = "planks"
const PINS: String = "pins"
const CHUTES: String = "chutes"
const DIALS: String = "dials"
const PLATES: String = "plates"
const SLUICES: String = "sluices"
const SCALES: String = "scales"
const COINS: String = "coins"
