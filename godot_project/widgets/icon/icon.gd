@tool
class_name Icon
extends Control
## A picture from `art/icons/`, drawn at the size at which it is shown.

## `kind.id`, such as `ui.gold` for `art/icons/ui/gold.png`, `.webp` or `.svg`. Empty for none.
@export var key: String = "":
	set(value):
		if key != value:
			key = value
			queue_redraw()

var _picture: Texture2D


func _draw() -> void:
	var side: float = floorf(minf(size.x, size.y))
	if key.is_empty() or side < 1.0:
		return
	if not Engine.is_editor_hint() and not Art.can_draw(key, side):
		if not get_tree().process_frame.is_connected(queue_redraw):
			get_tree().process_frame.connect(queue_redraw, CONNECT_ONE_SHOT)
		return
	_picture = Art.icon(key, side)
	var square: Vector2 = Vector2(side, side)
	draw_texture_rect(_picture, Rect2(((size - square) / 2.0).floor(), square), false)
