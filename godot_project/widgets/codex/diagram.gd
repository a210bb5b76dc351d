class_name Diagram
extends Control
## A small board that is only looked at, with its clues framed.

@export var grid_scene: PackedScene
@export var cell_side: float = 64.0


## It hides for null.
func show_board(board: BoardView) -> void:
	visible = board != null
	# A grid lays its tiles once for each board of a battle, so each diagram gets a new one.
	Rows.fit(self, grid_scene, 0)
	if board == null:
		return
	Rows.fit(self, grid_scene, 1)
	var grid: BoardGrid = get_child(0) as BoardGrid
	custom_minimum_size = Vector2(board.size) * cell_side
	grid.size = custom_minimum_size
	grid.show_board(board)
	grid.marks.advice = board.advice[0]
	(grid.get_node(^"Explorer") as Control).hide()
