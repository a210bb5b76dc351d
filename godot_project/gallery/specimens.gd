class_name Specimens
extends Object
## Boards that hold every state of a tile.

const COLUMNS: int = 16
const TERRAINS: PackedStringArray = [
	CellTerrain.PLAIN, CellTerrain.FOG, CellTerrain.LAVA, CellTerrain.ICE, CellTerrain.ICE_CRACKED
]
## Fog hides its number.
const OPEN_TERRAINS: PackedStringArray = [CellTerrain.PLAIN, CellTerrain.LAVA, CellTerrain.ICE]
const OTHER_STATES: Array[Dictionary] = [
	{},
	{"richness": 1},
	{"richness": 2},
	{"badge": "shard.attack"},
	{"richness": 2, "badge": "boon.fury"},
	{"mark": CellMark.NOTE_SAFE},
	{"mark": CellMark.NOTE_MINE},
	{"mark": CellMark.KNOWN_SAFE},
	{"mark": CellMark.KNOWN_MINE},
	{"face": CellFace.FLAG},
	{"face": CellFace.SEAL, "hazard": "hazard.nest"},
	{"face": CellFace.STIRRED},
	{"face": CellFace.STIRRED, "badge": "status.poison"},
	{"face": CellFace.FOG},
	{"face": CellFace.NUMBER},
	{"face": CellFace.NUMBER, "badge": "shard.gold"},
]


## A row for each terrain: 1 to 8, and then the same when finished.
static func numbers() -> Array[Dictionary]:
	var cells: Array[Dictionary] = []
	for terrain: String in OPEN_TERRAINS:
		for column: int in COLUMNS:
			var cell: Dictionary = {
				"face": CellFace.NUMBER, "terrain": terrain, "badge": "shard.gold"
			}
			cells.append(cell.merged({"number": column % 8 + 1, "finished": int(column >= 8)}))
	return cells


## Each kind of hazard, flagged and then stirred, in whole rows.
static func hazards() -> Array[Dictionary]:
	var cells: Array[Dictionary] = []
	for file: String in ResourceLoader.list_directory("res://art/icons/hazard/"):
		for face: String in [CellFace.FLAG, CellFace.STIRRED]:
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
