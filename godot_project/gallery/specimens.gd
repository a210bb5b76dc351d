class_name Specimens
extends Object
## Boards that hold every state of a tile.

const COLUMNS: int = 16
const TERRAINS: PackedStringArray = ["plain", "fog", "lava", "ice", "ice_cracked"]
## Fog hides its number.
const OPEN_TERRAINS: PackedStringArray = ["plain", "lava", "ice"]
const OTHER_STATES: Array[Dictionary] = [
	{},
	{"richness": 1},
	{"richness": 2},
	{"badge": "shard.attack"},
	{"richness": 2, "badge": "boon.fury"},
	{"mark": "note_safe"},
	{"mark": "note_mine"},
	{"mark": "known_safe"},
	{"mark": "known_mine"},
	{"face": "flag"},
	{"face": "seal", "hazard": "hazard.nest"},
	{"face": "stirred"},
	{"face": "stirred", "badge": "status.poison"},
	{"face": "fog"},
	{"face": "number"},
	{"face": "number", "badge": "shard.gold"},
]


## A row for each terrain: 1 to 8, and then the same when finished.
static func numbers() -> Array[Dictionary]:
	var cells: Array[Dictionary] = []
	for terrain: String in OPEN_TERRAINS:
		for column: int in COLUMNS:
			var cell: Dictionary = {"face": "number", "terrain": terrain, "badge": "shard.gold"}
			cells.append(cell.merged({"number": column % 8 + 1, "finished": int(column >= 8)}))
	return cells


## Each kind of hazard, flagged and then stirred, in whole rows.
static func hazards() -> Array[Dictionary]:
	var cells: Array[Dictionary] = []
	for file: String in ResourceLoader.list_directory("res://art/icons/hazard/"):
		for face: String in ["flag", "stirred"]:
			cells.append({"face": face, "hazard": "hazard.%s" % file.get_basename()})
	while cells.size() % COLUMNS != 0:
		cells.append({})
	return cells


## A row for each terrain, with every state that has no number.
static func others() -> Array[Dictionary]:
	var cells: Array[Dictionary] = []
	for terrain: String in TERRAINS:
		for state: Dictionary in OTHER_STATES:
			cells.append(state.merged({"terrain": terrain}))
	return cells
