class_name BoardCells
extends RefCounted
## The arrays of a [BoardView], read once: each read of a member is a call into the library.

var faces: PackedStringArray
var numbers: PackedByteArray
var finished: PackedByteArray
var terrains: PackedStringArray
var richness: PackedByteArray
var badges: PackedStringArray
var hazards: PackedStringArray
var marks: PackedStringArray


func _init(board: BoardView) -> void:
	faces = board.faces
	numbers = board.numbers
	finished = board.finished
	terrains = board.terrains
	richness = board.richness
	badges = board.badges
	hazards = board.hazards
	marks = board.marks
