class_name AdviceKind
extends Object
## The values of [member AdviceView.kind].

const HINT: String = "hint"
const MISSED: String = "missed"
const GAMBLE: String = "gamble"
const SHARP: String = "sharp"
