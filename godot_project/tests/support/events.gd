extends Node
## Sends input events by the same way as a real device.

const PAD = {"a": 0, "b": 1, "x": 2, "y": 3, "back": 4, "start": 6, "lb": 9, "rb": 10}
const PAD_ARROWS = {Vector2i.UP: 11, Vector2i.DOWN: 12, Vector2i.LEFT: 13, Vector2i.RIGHT: 14}


func send(event):
	Input.parse_input_event(event)
	Input.flush_buffered_events()


func point_at(control):
	var motion = InputEventMouseMotion.new()
	motion.position = get_viewport().get_final_transform() * control.get_global_rect().get_center()
	motion.global_position = motion.position
	send(motion)
	return motion.position


func mouse_button(control, button, pressed):
	var event = InputEventMouseButton.new()
	event.position = point_at(control)
	event.global_position = event.position
	event.button_index = button
	event.pressed = pressed
	send(event)


## A press and a release within one frame.
func tap(control, button = MOUSE_BUTTON_LEFT):
	mouse_button(control, button, true)
	mouse_button(control, button, false)


func tap_key(key):
	for pressed in [true, false]:
		var event = InputEventKey.new()
		event.keycode = key
		event.physical_keycode = key
		event.pressed = pressed
		send(event)


func tap_pad(button):
	pad_button(button, true)
	pad_button(button, false)


func pad_button(button, pressed):
	var event = InputEventJoypadButton.new()
	event.button_index = PAD.get(button, PAD_ARROWS.get(button))
	event.pressed = pressed
	send(event)


## One report for each value, all within a frame.
func pad_axis(axis, values, pad = 0):
	for value in values:
		var event = InputEventJoypadMotion.new()
		event.device = pad
		event.axis = axis
		event.axis_value = value
		send(event)
