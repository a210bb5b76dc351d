class_name BattleTopics
extends Object
## Names what is on show in a battle, for the one-time tips.


static func of(board: BoardView, view: BattleView, forecast: ForecastView) -> PackedStringArray:
	var topics: PackedStringArray = []
	var shown: Dictionary[String, bool] = {
		"gamble": not board.guess_free,
		"enrage": view.enrage > 0,
		"refresh": view.can_refresh,
		"fog": CellTerrain.FOG in board.terrains,
		"lava": CellTerrain.LAVA in board.terrains,
		"ice": CellTerrain.ICE in board.terrains,
		"boss": view.rank == BattleRank.BOSS,
		"reaction":
		forecast.lines.any(func(line: LineView) -> bool: return line.kind == LineKind.REACTION),
	}
	for topic: String in shown:
		if shown[topic]:
			topics.append(topic)
	for hazard: String in board.hazards:
		if not hazard.is_empty() and hazard not in topics:
			topics.append(hazard)
	return topics
