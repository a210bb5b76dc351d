class_name RuneSheet
extends Control
## Every rune in every state, and rock, in one palette.

@export var biome: Biome

@onready var _grid: BoardGrid = $Grid


func _ready() -> void:
	($Wall as TextureRect).self_modulate = biome.wall
	_grid.biome = biome
	var columns: int = Specimens.RUNE_STATES.size() + Specimens.ROCK[0].length()
	var board: BoardView = Mock.board(Specimens.runes(), columns, Vector2i(12, 1))
	_grid.show_board(board)
	var tethers: Array[TetherView] = []
	var finds: Array[FindView] = []
	for row: int in Specimens.RUNES.size():
		tethers.append_array(Specimens.tethers(Specimens.RUNE_STATES, row))
		finds.append_array(Specimens.finds(Specimens.RUNE_STATES, row))
	tethers.append(Specimens.lane(0, Vector2i(columns - 1, 0), Vector2i.DOWN, board.size.y))
	_grid.overlay.show_marks(board, tethers, finds)
