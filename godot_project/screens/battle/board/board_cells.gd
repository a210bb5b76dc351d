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
var runes: PackedStringArray


func _init(board: BoardView) -> void:
	faces = board.faces
	numbers = board.numbers
	finished = board.finished
	terrains = board.terrains
	richness = board.richness
	badges = board.badges
	hazards = board.hazards
	marks = board.marks
	runes = board.runes


## The cell that an index of the arrays stands for.
static func cell_at(index: int, columns: int) -> Vector2i:
	return Vector2i(index % columns, floori(index / float(columns)))


## Where a cell lies, in whole pixels, when so many columns and rows fill `area`.
static func rect_of(cell: Vector2i, cells: Vector2i, area: Vector2) -> Rect2:
	var pitch: Vector2 = area / Vector2(cells)
	var corner: Vector2 = (Vector2(cell) * pitch).round()
	return Rect2(corner, (Vector2(cell + Vector2i.ONE) * pitch).round() - corner)
