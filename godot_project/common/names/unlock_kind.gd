class_name UnlockKind
extends Object
## The values of [member UnlockView.kind].

const ACHIEVEMENT: String = "achievement"
const RANK: String = "rank"
const ABYSS: String = "abyss"
const CHALLENGE: String = "challenge"
