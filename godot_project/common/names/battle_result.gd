class_name BattleResult
extends Object
## The values of [member GameEvent.detail] for [constant EventKind.BATTLE_ENDED].

const WON: String = "won"
const LOST: String = "lost"
const FLED: String = "fled"
