class_name PaletteSheet
extends Control
## Every state of a tile in one palette, beside the palette's scenery.

@export var biome: Biome

@onready var _grid: BoardGrid = $Grid


func _ready() -> void:
	($Wall as TextureRect).self_modulate = biome.wall
	($Scenery as TextureRect).texture = biome.backdrop
	_grid.biome = biome
	var cells: Array[Dictionary] = Specimens.others() + Specimens.numbers() + Specimens.hazards()
	_grid.show_board(Mock.board(cells, Specimens.COLUMNS, Vector2i(14, 0)))
	var clues: Array[Vector2i] = [Vector2i(1, 5), Vector2i(9, 5)]
	_grid.marks.advice = Mock.advice(Vector2i(7, 0), clues, [Vector2i(11, 0)])
