class_name CellFace
extends Object
## The values of [member BoardView.faces].

const COVERED: String = "covered"
const FLAG: String = "flag"
const SEAL: String = "seal"
const STIRRED: String = "stirred"
const NUMBER: String = "number"
const FOG: String = "fog"
const RUNE: String = "rune"
const ROCK: String = "rock"
