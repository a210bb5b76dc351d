class_name FlagResult
extends Object
## The values of [member GameEvent.detail] for [constant EventKind.JUDGED].

const RIGHT: String = "right"
const WRONG: String = "wrong"
