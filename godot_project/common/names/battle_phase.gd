class_name BattlePhase
extends Object
## The values of [member BattleView.phase].

const DIG: String = "dig"
const ITEMS: String = "items"
