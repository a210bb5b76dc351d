class_name LineKind
extends Object
## The values of [member LineView.kind].

const CONTROL: String = "control"
const SHARD: String = "shard"
const BOON: String = "boon"
const SWEEP: String = "sweep"
const ITEM: String = "item"
const RELIC: String = "relic"
const TERRAIN: String = "terrain"
const STIR: String = "stir"
const BACKLASH: String = "backlash"
const STRIKE: String = "strike"
const MOVE: String = "move"
const STATUS: String = "status"
const REACTION: String = "reaction"
const HOOK: String = "hook"
const CUT: String = "cut"
const FIND: String = "find"
const OVERKILL: String = "overkill"
const SWIFT: String = "swift"
