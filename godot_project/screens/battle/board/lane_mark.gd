class_name LaneMark
extends Control
## The cells that an enemy will strike: hatching along their outline, and a badge at both ends of
## each whole row or column. It covers the board.

## Its top edge has one cell's hatching.
@export var hatching: Texture2D
## How deep that hatching is, as a share of a cell.
@export var depth: float = 0.14
@export var badge_side: float = 22.0
## How far a badge's middle lies outside the board, in pixels.
@export var badge_gap: float = 5.0
## Its opacity while the explorer stands clear of it.
@export_range(0.0, 1.0) var clear_opacity: float = 0.55

var _cells: Array[Vector2i] = []
var _board: Rect2i
var _index: int = 0


func _draw() -> void:
	for cell: Vector2i in _cells:
		for side: Vector2i in BoardGrid.STEPS.values():
			if not _board.has_point(cell + side):
				_draw_badge(cell, side)
			elif cell + side not in _cells:
				_draw_edge(cell, side)


## `board` is the board's columns and rows.
func show_lane(lane: TetherView, board: Vector2i) -> void:
	_cells = lane.cells
	_board = Rect2i(Vector2i.ZERO, board)
	_index = lane.index
	self_modulate.a = clear_opacity if lane.cut else 1.0
	queue_redraw()


func _draw_edge(cell: Vector2i, side: Vector2i) -> void:
	var pitch: float = size.x / _board.size.x
	var whole: Vector2 = hatching.get_size()
	draw_set_transform((Vector2(cell) + Vector2(0.5, 0.5)) * pitch, Vector2.UP.angle_to(side))
	draw_texture_rect_region(
		hatching,
		Rect2(Vector2(-0.5, -0.5 - depth / 4.0) * pitch, Vector2(1.0, depth) * pitch),
		Rect2(0.0, 0.0, whole.x, whole.y * depth),
		Art.colour(Threat.tone_of(_index))
	)


func _draw_badge(cell: Vector2i, side: Vector2i) -> void:
	var inward: Vector2i = cell
	while inward in _cells:
		inward -= side
	if _board.has_point(inward):
		return
	var pitch: float = size.x / _board.size.x
	var middle: Vector2 = (Vector2(cell) + Vector2(0.5, 0.5)) * pitch
	draw_set_transform(middle + Vector2(side) * (pitch / 2.0 + badge_gap))
	var square: Vector2 = Vector2(badge_side, badge_side)
	draw_texture_rect(
		Art.icon(Threat.badge_of(_index), badge_side), Rect2(-square / 2.0, square), false
	)
