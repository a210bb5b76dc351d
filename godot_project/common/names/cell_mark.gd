class_name CellMark
extends Object
## The values of [member BoardView.marks], which is empty for a cell with no mark.

const KNOWN_SAFE: String = "known_safe"
const KNOWN_MINE: String = "known_mine"
const NOTE_SAFE: String = "note_safe"
const NOTE_MINE: String = "note_mine"
