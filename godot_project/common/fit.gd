@tool
class_name Fit
extends Container
## Gives its child all of its room, and scales the child down if that is not enough. So a large
## interface scale, or a long text, never pushes anything out of the window.

## More passes than this in one frame are taken for a layout that swings.
const PATIENCE: int = 24

var _frame: int = -1
var _passes: int = 0


func _notification(what: int) -> void:
	if what == NOTIFICATION_SORT_CHILDREN and size.x > 0.0 and size.y > 0.0:
		for child: Node in get_children():
			_fit(child as Control)


func _fit(child: Control) -> void:
	var needed: Vector2 = child.get_combined_minimum_size().max(Vector2.ONE)
	var shrink: float = minf(1.0, minf(size.x / needed.x, size.y / needed.y))
	_passes = _passes + 1 if _frame == Engine.get_process_frames() else 0
	_frame = Engine.get_process_frames()
	# Shrunk, a text has longer lines and fewer, so it could grow again, and so on for ever.
	if _passes == PATIENCE:
		shrink = (shrink + child.scale.x) / 2.0
		queue_sort.call_deferred()
	elif _passes > PATIENCE:
		shrink = minf(shrink, child.scale.x)
	child.position = Vector2.ZERO
	child.size = size / shrink
	child.scale = Vector2(shrink, shrink)
