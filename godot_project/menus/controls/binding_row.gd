class_name BindingRow
extends HBoxContainer
## One action, with its key and its pad button.

signal rebind_requested(on_pad: bool)

@onready var key_button: Button = $Key
@onready var pad_button: Button = $Pad
@onready var _caption: Label = $Caption


func show_action(action: StringName) -> void:
	_caption.text = "action.%s" % action
	key_button.text = Bindings.label(action, false)
	pad_button.text = Bindings.label(action, true)
	pad_button.disabled = Bindings.code(action, true) == Bindings.NONE
	key_button.accessibility_name = _caption.text
	pad_button.accessibility_name = _caption.text


func _on_key_pressed() -> void:
	rebind_requested.emit(false)


func _on_pad_pressed() -> void:
	rebind_requested.emit(true)
