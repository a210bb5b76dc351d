class_name BoardMarks
extends Control
## What is drawn over the tiles: the cursor, the path, the cost and the odds, what a rune counts,
## and the cells of a proof. On a cell with a number, all of it keeps to the edges.

@export var cursor_box: StyleBox
## The cursor on rock, where nothing can be done.
@export var rock_box: StyleBox
## Around the neighbours of the number under the cursor.
@export var neighbours_box: StyleBox
@export var clue_box: StyleBox
## Around the numbers that proved a sharp dig.
@export var sharp_box: StyleBox
@export var nest_box: StyleBox
## Around the cell that a hint or a post-mortem is about.
@export var subject_box: StyleBox
## Around a cell that was safe to dig instead.
@export var instead_box: StyleBox
## On each cell that a rune counts.
@export var counted_corners: Texture2D
## Also on those of them that have no number.
@export var counted_box: StyleBox
## Pixels by which the cursor stands outside a proof's frame on the same cell.
@export var cursor_clearance: float = 4.0
@export var path_colour: Color = Color("f5c566")
@export var path_dot: float = 4.0

## Columns and rows.
var cells: Vector2i = Vector2i.ONE
## As [member BoardView.faces].
var faces: PackedStringArray = []
var advice: AdviceView:
	set(value):
		advice = value
		queue_redraw()

var _cursor: Vector2i = BoardGrid.NOWHERE
var _path: Array[Vector2i] = []
var _counted: Array[Vector2i] = []

@onready var _cost: Label = $Cost
@onready var _odds: Label = $Odds


func _draw() -> void:
	for cell: Vector2i in counted():
		if _face_at(cell) not in [CellFace.NUMBER, CellFace.RUNE]:
			draw_style_box(counted_box, rect_of(cell))
		draw_texture_rect(counted_corners, rect_of(cell), false)
	if _cursor != BoardGrid.NOWHERE:
		_draw_cursor()
	# Last, so that a cursor resting on a clue does not hide it.
	if advice != null and advice.kind == AdviceKind.SHARP:
		for cell: Vector2i in advice.clues:
			draw_style_box(sharp_box, rect_of(cell))
	elif advice != null:
		for cell: Vector2i in advice.nests:
			draw_style_box(nest_box, rect_of(cell))
		for cell: Vector2i in advice.clues:
			draw_style_box(clue_box, rect_of(cell))
		draw_style_box(subject_box, rect_of(advice.cell))
		if advice.instead != BoardGrid.NOWHERE:
			draw_style_box(instead_box, rect_of(advice.instead))


func rect_of(cell: Vector2i) -> Rect2:
	return BoardCells.rect_of(cell, cells, size)


func cursor_rect() -> Rect2:
	var is_framed: bool = (
		advice != null
		and (
			_cursor in advice.clues
			or _cursor in advice.nests
			or _cursor in [advice.cell, advice.instead]
		)
	)
	return rect_of(_cursor).grow(cursor_clearance if is_framed else 0.0)


## The cells that are lit for a rune: the one under the cursor, or else the one in a proof.
func counted() -> Array[Vector2i]:
	if _counted.is_empty() and advice != null and advice.kind != AdviceKind.SHARP:
		return advice.counted
	return _counted


## `preview` is null for none.
func show_preview(cursor: Vector2i, preview: CellPreview, explorer: Vector2i, noting: bool) -> void:
	_cursor = cursor if preview != null else BoardGrid.NOWHERE
	_counted = []
	_path = [explorer]
	_cost.text = ""
	_odds.visible = preview != null and preview.odds >= 0
	if preview != null:
		_path.append_array(preview.way)
		_counted = preview.counted
		_cost.text = _cost_text(preview, noting)
		_odds.text = tr(&"chamber.odds").format({"percent": preview.odds})
	_cost.visible = not _cost.text.is_empty()
	_cost.reset_size()
	var foot: Vector2 = Vector2(rect_of(cursor).get_center().x, rect_of(cursor).end.y)
	_cost.position = (foot - _cost.size * Vector2(0.5, 0.65)).round()
	_odds.reset_size()
	var head: Vector2 = Vector2(foot.x, rect_of(cursor).position.y)
	_odds.position = (head - _odds.size * Vector2(0.5, 0.35)).round()
	queue_redraw()


func _face_at(cell: Vector2i) -> String:
	var index: int = cell.y * cells.x + cell.x
	# The cursor or the advice of a larger board can outlast it by a frame.
	return faces[index] if index < faces.size() else CellFace.ROCK


func _draw_cursor() -> void:
	if _face_at(_cursor) == CellFace.NUMBER:
		var around: Rect2 = rect_of(_cursor - Vector2i.ONE).merge(rect_of(_cursor + Vector2i.ONE))
		draw_style_box(neighbours_box, around.intersection(Rect2(Vector2.ZERO, size)))
	draw_style_box(rock_box if _face_at(_cursor) == CellFace.ROCK else cursor_box, cursor_rect())
	for step: int in range(1, _path.size()):
		var between: Vector2 = rect_of(_path[step - 1]).merge(rect_of(_path[step])).get_center()
		draw_circle(between, path_dot + 2.0, Art.colour("outline"), true, -1.0, true)
		draw_circle(between, path_dot, path_colour, true, -1.0, true)


func _cost_text(preview: CellPreview, noting: bool) -> String:
	if noting or _face_at(_cursor) == CellFace.ROCK:
		return ""
	if not preview.reachable:
		return tr(&"chamber.too_far")
	if preview.dig_cost >= 0:
		return tr(&"chamber.cost").format({"amount": preview.dig_cost})
	return ""
