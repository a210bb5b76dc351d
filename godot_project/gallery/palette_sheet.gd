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
	var row: int = ceili(float(cells.size()) / Specimens.COLUMNS)
	var board: BoardView = Mock.board(cells + Specimens.STAKES, Specimens.COLUMNS, Vector2i(14, 0))
	_grid.show_board(board)
	var lane: TetherView = Specimens.lane(1, Vector2i(0, 7), Vector2i.RIGHT, Specimens.COLUMNS)
	var tethers: Array[TetherView] = Specimens.tethers(Specimens.STAKES, row)
	tethers.append(lane)
	_grid.overlay.show_marks(board, tethers, Specimens.finds(Specimens.STAKES, row))
	var clues: Array[Vector2i] = [Vector2i(1, 6), Vector2i(9, 6)]
	_grid.marks.advice = Mock.advice(Vector2i(7, 0), clues, [Vector2i(11, 0)])
