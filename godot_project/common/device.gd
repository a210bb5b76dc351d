extends Node
## Which device the player used last. An autoload.

signal changed

const PAD_SCENE: PackedScene = preload("res://common/pad.tscn")

var pointer_in_use: bool = true
var pad_in_use: bool = false
var pad: Pad


func _ready() -> void:
	# The window hears of input before any gate can swallow it.
	get_window().window_input.connect(_hear)
	pad = PAD_SCENE.instantiate() as Pad
	pad.used.connect(_use.bind(false, true))
	pad.looked.connect(_use.bind(false, true).unbind(1))
	# Input goes to the last node first, and an internal one stays last.
	get_window().add_child.call_deferred(pad, false, INTERNAL_MODE_BACK)
	# A handheld has nothing else, and a mouse takes over as soon as it moves.
	if not Input.get_connected_joypads().is_empty():
		_use(false, true)


func _hear(event: InputEvent) -> void:
	if event is InputEventMouse or (event is InputEventKey and event.is_pressed()):
		_use(event is InputEventMouse, false)


func _use(pointer: bool, on_pad: bool) -> void:
	if pointer == pointer_in_use and on_pad == pad_in_use:
		return
	pointer_in_use = pointer
	pad_in_use = on_pad
	Input.mouse_mode = Input.MOUSE_MODE_HIDDEN if on_pad else Input.MOUSE_MODE_VISIBLE
	var focused: Control = get_viewport().gui_get_focus_owner()
	# The mouse leaves the focus without its ring.
	if on_pad and focused != null:
		Focus.give(focused)
	changed.emit()
