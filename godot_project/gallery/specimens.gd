class_name Specimens
extends Object
## Boards that hold every state of a tile.

const COLUMNS: int = 16
const TERRAINS: PackedStringArray = [
	CellTerrain.PLAIN,
	CellTerrain.FOG,
	CellTerrain.LAVA,
	CellTerrain.ICE,
	CellTerrain.ICE_CRACKED,
	CellTerrain.WEB
]
## Fog and webs hide their numbers.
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
## A cell each: its own state, and the members of a `tether` or the picture of a `find` on it.
const STAKES: Array[Dictionary] = [
	{"tether": {"index": 0}},
	{"tether": {"index": 1, "kind": TetherKind.EITHER}},
	{"tether": {"index": 2, "kind": TetherKind.BOTH}},
	{"tether": {"index": 0, "fuse": 4}},
	{"tether": {"index": 1, "spent": true}},
	{"tether": {"index": 2}, "terrain": CellTerrain.ICE},
	{"tether": {"index": 1}, "terrain": CellTerrain.LAVA},
	{"tether": {"index": 0}, "mark": CellMark.NOTE_SAFE},
	{"tether": {"index": 2, "kind": TetherKind.BOTH}, "face": CellFace.NUMBER, "number": 3},
	{"tether": {"index": 0, "cut": true}, "face": CellFace.NUMBER, "number": 2},
	{"tether": {"index": 1, "cut": true}, "face": CellFace.FLAG},
	{"find": "shard.attack", "count": 6},
	{"find": "item.fire_flask"},
	{"find": "ui.focus", "count": 2, "tether": {"index": 0}},
	{"find": "shard.block", "count": 6, "face": CellFace.FLAG},
	{"find": "boon.fury", "tether": {"index": 2, "cut": true}, "face": CellFace.FLAG},
]
const RUNES: PackedStringArray = [
	RuneKind.CROSS, RuneKind.KNIGHT, RuneKind.ROW, RuneKind.COLUMN, RuneKind.PARITY, RuneKind.LIAR
]
## As [constant STAKES], for a cell that has a rune.
const RUNE_STATES: Array[Dictionary] = [
	{},
	{"tether": {"index": 0}},
	{"tether": {"index": 1, "kind": TetherKind.BOTH}},
	{"find": "shard.attack", "count": 6},
	{"find": "item.fire_flask", "tether": {"index": 2}},
	{"badge": "shard.attack"},
	{"mark": CellMark.NOTE_MINE},
	{"face": CellFace.FLAG},
	{"face": CellFace.SEAL, "hazard": "hazard.nest"},
	{"face": CellFace.RUNE},
	{"face": CellFace.RUNE, "number": 1, "badge": "shard.gold"},
	{"face": CellFace.RUNE, "number": 4, "tether": {"index": 0, "cut": true}},
	{"face": CellFace.RUNE, "number": 8},
	{"face": CellFace.RUNE, "number": 2, "finished": 1},
]
## Beside each row of runes: a corner, a pillar and another corner.
const ROCK: PackedStringArray = ["XXX", "..X", "...", ".X.", "...", ".XX"]


## The tethers of such states as [constant STAKES], when those begin this row.
static func tethers(states: Array[Dictionary], row: int) -> Array[TetherView]:
	var all: Array[TetherView] = []
	for column: int in states.size():
		if states[column].has("tether"):
			var members: Dictionary = states[column]["tether"]
			var cells: Array[Vector2i] = [Vector2i(column, row)]
			var worked: PackedByteArray = [int(states[column].has("face"))]
			all.append(Mock.tether(members.merged({"cells": cells, "worked": worked})))
	return all


## Their finds.
static func finds(states: Array[Dictionary], row: int) -> Array[FindView]:
	var all: Array[FindView] = []
	for column: int in states.size():
		if states[column].has("find"):
			var icon: String = states[column]["find"]
			var count: int = states[column].get("count", 0)
			all.append(Mock.find(Vector2i(column, row), icon, count, states[column].has("face")))
	return all


## A straight lane of `length` cells, each a `step` from the one before.
static func lane(index: int, first: Vector2i, step: Vector2i, length: int) -> TetherView:
	var cells: Array[Vector2i] = []
	for place: int in length:
		cells.append(first + step * place)
	return Mock.tether({"index": index, "kind": TetherKind.LANE, "cells": cells})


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
	for path: String in Collection.pictures("res://art/icons/hazard/"):
		for face: String in [CellFace.FLAG, CellFace.STIRRED]:
			cells.append({"face": face, "hazard": "hazard.%s" % path.get_file().get_basename()})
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


## A row for each kind of rune, in every state, and then some rock.
static func runes() -> Array[Dictionary]:
	var cells: Array[Dictionary] = []
	for row: int in RUNES.size():
		for state: Dictionary in RUNE_STATES:
			cells.append(state.merged({"rune": RUNES[row]}))
		for letter: String in ROCK[row]:
			cells.append({"face": CellFace.ROCK} if letter == "X" else {})
	return cells


## A row for each kind of rune: 0 to 9, and then some when finished.
static func rune_numbers() -> Array[Dictionary]:
	var cells: Array[Dictionary] = []
	for kind: String in RUNES:
		for column: int in COLUMNS:
			var cell: Dictionary = {"face": CellFace.RUNE, "rune": kind, "badge": "shard.gold"}
			cells.append(cell.merged({"number": column % 10, "finished": int(column >= 10)}))
	return cells
