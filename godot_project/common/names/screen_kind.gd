class_name ScreenKind
extends Object
## The values of [member AdventureView.screen].

const MAP: String = "map"
const BATTLE: String = "battle"
const REWARD: String = "reward"
const ENCOUNTER: String = "encounter"
const STAIRS: String = "stairs"
const CAMP: String = "camp"
const ENDED: String = "ended"
