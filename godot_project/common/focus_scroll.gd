class_name FocusScroll
extends ScrollContainer
## A page that the arrows and the pad scroll while it has the focus. At either end, a new
## press moves on.

## Pixels for each press.
@export var step: int = 72


func _gui_input(event: InputEvent) -> void:
	var down: int = int(event.is_action_pressed(&"ui_down", true))
	var before: int = scroll_vertical
	scroll_vertical += step * (down - int(event.is_action_pressed(&"ui_up", true)))
	if scroll_vertical != before or _is_held_at_an_end(event):
		accept_event()


func _is_held_at_an_end(event: InputEvent) -> bool:
	var scrolls: bool = event.is_action(&"ui_up") or event.is_action(&"ui_down")
	return scrolls and Pad.is_repeat(event) and get_v_scroll_bar().visible
