class_name RuneKind
extends Object
## The values of [member BoardView.runes].

const CROSS: String = "cross"
const KNIGHT: String = "knight"
const ROW: String = "row"
const COLUMN: String = "column"
const PARITY: String = "parity"
const LIAR: String = "liar"
