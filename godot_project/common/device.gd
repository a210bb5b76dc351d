extends Node
## Which device the player used last. An autoload.

signal changed

var pointer_in_use: bool = true
var pad_in_use: bool = false


func _ready() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS
	# The window hears of input before any gate can swallow it.
	get_window().window_input.connect(_input)


func _input(event: InputEvent) -> void:
	var pointer: bool = event is InputEventMouse
	var pad: bool = event is InputEventJoypadButton or event is InputEventJoypadMotion
	if (pointer or event.is_pressed()) and (pointer != pointer_in_use or pad != pad_in_use):
		pointer_in_use = pointer
		pad_in_use = pad
		changed.emit()
