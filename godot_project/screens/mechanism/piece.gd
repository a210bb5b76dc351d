class_name Piece
extends Button
## A part of a contraption that can be pressed. The flag's button presses it too.

## While it is pointed at.
@export var glow: Color = Color(1.25, 1.25, 1.25)


func _ready() -> void:
	mouse_entered.connect(func() -> void: modulate = Color.WHITE if disabled else glow)
	mouse_exited.connect(func() -> void: modulate = Color.WHITE)
	button_mask = MOUSE_BUTTON_MASK_LEFT | MOUSE_BUTTON_MASK_RIGHT


func _gui_input(event: InputEvent) -> void:
	if event is not InputEventMouse and event.is_action_pressed(&"flag") and not disabled:
		accept_event()
		pressed.emit()


func centre() -> Vector2:
	return position + size / 2.0


func part(path: NodePath) -> Control:
	return get_node(path) as Control


func write(path: NodePath, words: String) -> void:
	(get_node(path) as Label).text = words
