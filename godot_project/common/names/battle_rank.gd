class_name BattleRank
extends Object
## The values of [member BattleView.rank].

const ORDINARY: String = "ordinary"
const ELITE: String = "elite"
const BOSS: String = "boss"
