class_name ThreatList
extends GridContainer
## A row for each threat, in two columns when there are many.

signal pointed(tether: int, is_on: bool)

@export var row_scene: PackedScene
## The rows that one column holds.
@export var column_rows: int = 3
## A row's height in a full column, and when there are fewer.
@export var least_height: float = 28.0
@export var most_height: float = 40.0


func show_threats(forecast: ForecastView, battle: BattleView, tethers: Array[TetherView]) -> void:
	var threats: Array[Threat] = Threat.all_of(forecast)
	var names: Dictionary[int, String] = {}
	for enemy: FighterView in battle.enemies:
		names[enemy.number] = enemy.title
	var bonds: Dictionary[int, TetherView] = {}
	for tether: TetherView in tethers:
		bonds[tether.index] = tether
	columns = 2 if threats.size() > column_rows else 1
	Rows.fit(self, row_scene, threats.size())
	for index: int in threats.size():
		var threat: Threat = threats[index]
		var row: ThreatRow = get_child(index) as ThreatRow
		var who: String = names.get(threat.enemy, "")
		var bond: TetherView = bonds.get(threat.tether)
		var falls: bool = forecast.enemy_health[threat.enemy] <= 0
		row.show_threat(threat, who, bond, falls, battle.phase == BattlePhase.DIG)
		row.fit(least_height if threats.size() >= column_rows else most_height, columns > 1)


## Lights the rows of a tether; -1 for none.
func light(tether: int) -> void:
	for row: ThreatRow in get_children():
		row.light(tether >= 0 and row.tether == tether)


func _on_child_entered_tree(node: Node) -> void:
	(node as ThreatRow).pointed.connect(pointed.emit)
