class_name OutcomeKind
extends Object
## The values of [member OutcomeView.kind].

const HURT: String = "hurt"
const HEALED: String = "healed"
const BLOCK: String = "block"
const ATTACK: String = "attack"
const STATUS: String = "status"
const GOLD: String = "gold"
const SUMMONED: String = "summoned"
const BOARD: String = "board"
const FIRST: String = "first"
const FLED: String = "fled"
const MULTIPLIED: String = "multiplied"
const CUT: String = "cut"
const SCORE: String = "score"
