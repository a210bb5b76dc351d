class_name BoardMarks
extends Control
## What is drawn over the tiles: the cursor, the path, the cost, and the cells of a proof. All of it
## keeps to the cells' edges, so that nothing covers a number.

@export var cursor_box: StyleBox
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
@export var path_colour: Color = Color("f5c566")
@export var path_dot: float = 4.0

## Columns and rows.
var cells: Vector2i = Vector2i.ONE
var advice: AdviceView:
	set(value):
		advice = value
		queue_redraw()

var _cursor: Vector2i = BoardGrid.NOWHERE
var _path: Array[Vector2i] = []
var _is_number: bool = false

@onready var _cost: Label = $Cost


func _draw() -> void:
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
	var pitch: Vector2 = size / Vector2(cells)
	var corner: Vector2 = (Vector2(cell) * pitch).round()
	return Rect2(corner, (Vector2(cell + Vector2i.ONE) * pitch).round() - corner)


## `preview` is null for none.
func show_preview(
	cursor: Vector2i, preview: CellPreview, explorer: Vector2i, is_number: bool, noting: bool
) -> void:
	_cursor = cursor if preview != null else BoardGrid.NOWHERE
	_is_number = is_number
	_path = [explorer]
	_cost.text = ""
	if preview != null:
		_path.append_array(preview.way)
		_cost.text = _cost_text(preview, noting)
	_cost.visible = not _cost.text.is_empty()
	_cost.reset_size()
	var foot: Vector2 = Vector2(rect_of(cursor).get_center().x, rect_of(cursor).end.y)
	_cost.position = (foot - _cost.size * Vector2(0.5, 0.65)).round()
	queue_redraw()


func _draw_cursor() -> void:
	if _is_number:
		var around: Rect2 = rect_of(_cursor - Vector2i.ONE).merge(rect_of(_cursor + Vector2i.ONE))
		draw_style_box(neighbours_box, around.intersection(Rect2(Vector2.ZERO, size)))
	draw_style_box(cursor_box, rect_of(_cursor))
	for step: int in range(1, _path.size()):
		var between: Vector2 = rect_of(_path[step - 1]).merge(rect_of(_path[step])).get_center()
		draw_circle(between, path_dot + 2.0, Art.colour("outline"), true, -1.0, true)
		draw_circle(between, path_dot, path_colour, true, -1.0, true)


func _cost_text(preview: CellPreview, noting: bool) -> String:
	if noting:
		return ""
	if not preview.reachable:
		return tr(&"chamber.too_far")
	if preview.dig_cost >= 0:
		return tr(&"chamber.cost").format({"amount": preview.dig_cost})
	return ""
