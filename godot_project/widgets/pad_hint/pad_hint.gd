class_name PadHint
extends Label
## Names the pad button that stands for its parent, while a pad is in use.

@export var action: StringName = &"end_round"


func _ready() -> void:
	Device.changed.connect(_name_button)
	Preferences.changed.connect(_name_button)
	_name_button()


## Under a menu or in a replay, the pad's buttons mean other things.
func _process(_delta: float) -> void:
	var button: Control = get_parent_control()
	visible = button == null or button.get_focus_mode_with_override() != FOCUS_NONE


func _name_button() -> void:
	text = Bindings.label(action, true)
	hide()
	set_process(Device.pad_in_use)
