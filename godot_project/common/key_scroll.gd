class_name KeyScroll
extends ScrollContainer
## A page of text that the arrows and the pad scroll, whatever has the focus.

## Pixels for each press.
@export var step: int = 72


func _input(event: InputEvent) -> void:
	var down: int = int(event.is_action_pressed(&"ui_down", true))
	scroll_vertical += step * (down - int(event.is_action_pressed(&"ui_up", true)))
