class_name BattleTopics
extends Object
## Names what is on show in a battle, for the one-time tips.


## The most urgent come first.
static func of(board: BoardView, view: BattleView, forecast: ForecastView) -> PackedStringArray:
	var topics: PackedStringArray = []
	var shown: Dictionary[String, bool] = {
		"tether": board.tethers.any(func(each: TetherView) -> bool: return not _is_lane(each)),
		"rune": board.runes.count("") < board.runes.size(),
		"lane": board.tethers.any(_is_lane),
		"focus": view.has_focus,
		"fuse": board.tethers.any(func(each: TetherView) -> bool: return each.fuse > 0),
		"boss": view.rank == BattleRank.BOSS,
		"enrage": view.enrage > 0,
		"reaction":
		forecast.lines.any(func(line: LineView) -> bool: return line.kind == LineKind.REACTION),
		"web": CellTerrain.WEB in board.terrains,
		"lava": CellTerrain.LAVA in board.terrains,
		"ice": CellTerrain.ICE in board.terrains,
		"fog": CellTerrain.FOG in board.terrains,
		"find": not board.finds.is_empty(),
		"gamble": not board.guess_free,
		"refresh": view.can_refresh,
	}
	for topic: String in shown:
		if shown[topic]:
			topics.append(topic)
	for hazard: String in board.hazards:
		if not hazard.is_empty() and hazard not in topics:
			topics.append(hazard)
	return topics


static func _is_lane(tether: TetherView) -> bool:
	return tether.kind == TetherKind.LANE
