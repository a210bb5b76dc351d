@tool
class_name RelicShelf
extends Container
## A row of square badges, which shrink together when there are too many for its width.

## The side of a badge while there is room.
@export var side: float = 36.0
@export var gap: float = 2.0
@export var centred: bool = true


func _notification(what: int) -> void:
	if what == NOTIFICATION_SORT_CHILDREN and get_child_count(true) > 0:
		_arrange()


func _get_minimum_size() -> Vector2:
	return Vector2(side, side)


## The badges of the editor's preview are internal children.
func _arrange() -> void:
	var pitch: float = floorf(minf(side + gap, (size.x + gap) / get_child_count(true)))
	var square: Vector2 = Vector2.ONE * maxf(pitch - gap, 1.0)
	var spare: float = size.x + gap - pitch * get_child_count(true)
	var corner: Vector2 = (Vector2(spare if centred else 0.0, size.y - square.y) / 2.0).floor()
	for badge: Control in get_children(true):
		badge.position = corner + Vector2(pitch * badge.get_index(true), 0.0)
		badge.size = square
