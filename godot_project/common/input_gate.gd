class_name InputGate
extends Node
## Swallows presses while closed, and then until the player has stopped pressing. So a double click,
## or a mashed key, never reaches whatever comes next.

## A press was swallowed.
signal knocked

## Seconds without a press that must pass before the gate is open again.
@export var quiet_time: float = 0.25

var _closed: bool = false
var _quiet_left: float = 0.0


func _process(delta: float) -> void:
	_quiet_left = maxf(_quiet_left - delta, 0.0)


func _input(event: InputEvent) -> void:
	if is_open() or not event.is_pressed() or event.is_action(&"menu"):
		return
	get_viewport().set_input_as_handled()
	if event is InputEventJoypadMotion or _only_moves_focus(event):
		return
	_quiet_left = quiet_time
	knocked.emit()


func is_open() -> bool:
	return not _closed and _quiet_left == 0.0


func close() -> void:
	_closed = true


## Opens the gate at once, unless a press was swallowed just now.
func open() -> void:
	_closed = false


## Keeps the gate shut for a moment, for a change that a second click could trip over.
func blink() -> void:
	_quiet_left = quiet_time


func _only_moves_focus(event: InputEvent) -> bool:
	var moves: Array[StringName] = [&"ui_left", &"ui_right", &"ui_up", &"ui_down"]
	return moves.any(event.is_action)
