class_name SweepKind
extends Object
## The values of [member GameEvent.detail] for [constant EventKind.SWEPT].

const PLAIN: String = "plain"
const FLAWLESS: String = "flawless"
const PERFECT: String = "perfect"
