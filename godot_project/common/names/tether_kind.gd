class_name TetherKind
extends Object
## The values of [member TetherView.kind].

const SINGLE: String = "single"
const EITHER: String = "either"
const BOTH: String = "both"
const LANE: String = "lane"
