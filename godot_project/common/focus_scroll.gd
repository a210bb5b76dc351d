class_name FocusScroll
extends ScrollContainer
## A page that the arrows and the pad scroll while it has the focus. At either end they move on.

## Pixels for each press.
@export var step: int = 72


func _gui_input(event: InputEvent) -> void:
	var down: int = int(event.is_action_pressed(&"ui_down", true))
	var before: int = scroll_vertical
	scroll_vertical += step * (down - int(event.is_action_pressed(&"ui_up", true)))
	if scroll_vertical != before:
		accept_event()
