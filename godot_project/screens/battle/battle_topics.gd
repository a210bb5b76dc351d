class_name BattleTopics
extends Object
## Names what is on show in a battle, for the one-time tips.


static func of(board: BoardView, view: BattleView, forecast: ForecastView) -> PackedStringArray:
	var topics: PackedStringArray = []
	var shown: Dictionary[String, bool] = {
		"gamble": not board.guess_free,
		"enrage": view.enrage > 0,
		"refresh": view.can_refresh,
		"fog": "fog" in board.terrains,
		"lava": "lava" in board.terrains,
		"ice": "ice" in board.terrains,
		"boss": view.rank == "boss",
		"reaction":
		forecast.lines.any(func(line: LineView) -> bool: return line.kind == "reaction"),
	}
	for topic: String in shown:
		if shown[topic]:
			topics.append(topic)
	for hazard: String in board.hazards:
		if not hazard.is_empty() and hazard not in topics:
			topics.append(hazard)
	return topics
