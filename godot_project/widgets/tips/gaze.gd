class_name Gaze
extends RefCounted
## What the right stick is looking at. It goes among all that can be explained, whether or not that
## takes the focus, and leaves the focus where it is.

var _at: Control


## Null if it rests, or what it looked at has gone.
func at() -> Control:
	return _at if is_instance_valid(_at) and is_in_sight(_at) else null


func rest() -> void:
	_at = null


## Goes to the nearest of `sights` in that quarter, from where it is or else from the focus.
func move(direction: Vector2i, sights: Array[Control], focused: Control) -> void:
	var start: Control = at() if at() != null else focused
	var from: Vector2 = start.get_global_rect().get_center() if start != null else Vector2.ZERO
	var nearest: float = INF
	for sight: Control in sights:
		var way: Vector2 = sight.get_global_rect().get_center() - from
		var is_that_way: bool = way.dot(direction) >= absf(way.cross(direction))
		if sight != start and is_that_way and way.length() < nearest:
			nearest = way.length()
			_at = sight


## Neither hidden, under a menu, nor scrolled away.
static func is_in_sight(control: Control) -> bool:
	if not control.is_visible_in_tree() or not control.can_process():
		return false
	var rect: Rect2 = control.get_global_rect()
	var above: Control = control
	while above != null:
		if above.modulate.a == 0.0:
			return false
		if above.clip_contents and not above.get_global_rect().intersects(rect):
			return false
		above = above.get_parent_control()
	return true
