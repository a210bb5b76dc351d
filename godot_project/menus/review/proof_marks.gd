class_name ProofMarks
extends Control
## Over a board: a tag on the cell of each move, the frames of one move's proof, and shade on all
## that has no part in either.

@export var tag_scene: PackedScene
@export var clues_box: StyleBox
@export var subject_box: StyleBox
@export var nests_box: StyleBox
@export var cleared_box: StyleBox
@export var counted_corners: Texture2D
@export var shade: Color = Color(0.07, 0.055, 0.09, 0.42)

## The move whose proof is lit; null for none.
var move: MoveView:
	set(value):
		move = value
		queue_redraw()

var _board: BoardView
var _played: Array[MoveView] = []
## The player's moves on the board, and then the proven ones. Each has the tag at the same index.
var _tagged: Array[Vector2i] = []


func _notification(what: int) -> void:
	if what == NOTIFICATION_RESIZED:
		_place_tags()


func _draw() -> void:
	if move == null or move.cell == BoardGrid.NOWHERE:
		return
	for y: int in _board.size.y:
		for x: int in _board.size.x:
			if not move.clues.is_empty() and not _has_a_part(Vector2i(x, y)):
				draw_rect(_rect_of(Vector2i(x, y)), shade)
	for cell: Vector2i in move.counted:
		draw_texture_rect(counted_corners, _rect_of(cell), false)
	_frame(move.cleared, cleared_box)
	_frame(move.nests, nests_box)
	_frame(move.clues, clues_box)
	_frame([move.cell], subject_box)


func show_moment(moment: MomentView, board: BoardView) -> void:
	_board = board
	_played = moment.played
	_tagged.assign((_played + moment.moves).map(func(each: MoveView) -> Vector2i: return each.cell))
	Rows.fit(self, tag_scene, _tagged.size())
	for tag: MoveTag in get_children():
		var index: int = tag.get_index()
		var is_played: bool = index < _played.size()
		tag.show_move(index if is_played else index - _played.size(), is_played)
		tag.visible = _tagged[index] != BoardGrid.NOWHERE
	_place_tags()


## The player's stand in a cell's lower left corner, and the proven ones in its lower right.
func _place_tags() -> void:
	for tag: MoveTag in get_children():
		var rect: Rect2 = _rect_of(_tagged[tag.get_index()])
		var is_played: bool = tag.get_index() < _played.size()
		tag.reset_size()
		tag.position.x = rect.position.x if is_played else rect.end.x - tag.size.x
		tag.position.y = rect.end.y - tag.size.y


func _has_a_part(cell: Vector2i) -> bool:
	var is_covered: bool = _board.faces[cell.y * _board.size.x + cell.x] == CellFace.COVERED
	var touches: Callable = func(clue: Vector2i) -> bool: return (clue - cell).length_squared() <= 2
	return (
		cell in _tagged + move.clues + move.nests + move.cleared + move.counted
		or is_covered and move.clues.any(touches)
	)


func _frame(cells: Array[Vector2i], box: StyleBox) -> void:
	for cell: Vector2i in cells:
		draw_style_box(box, _rect_of(cell))


func _rect_of(cell: Vector2i) -> Rect2:
	return BoardCells.rect_of(cell, _board.size, size)
