@tool
class_name Fit
extends Container
## Gives its child all of its room, and scales the child down if that is not enough. So a large
## interface scale, or a long text, never pushes anything out of the window.


func _notification(what: int) -> void:
	if what == NOTIFICATION_SORT_CHILDREN and size.x > 0.0 and size.y > 0.0:
		for child: Node in get_children():
			_fit(child as Control)


func _fit(child: Control) -> void:
	var needed: Vector2 = child.get_combined_minimum_size().max(Vector2.ONE)
	var shrink: float = minf(1.0, minf(size.x / needed.x, size.y / needed.y))
	child.position = Vector2.ZERO
	child.size = size / shrink
	child.scale = Vector2(shrink, shrink)
