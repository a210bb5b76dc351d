class_name Message
extends PanelContainer
## The line under the board: a hint, a post-mortem, a refusal, or else the controls.

var _showing_controls: bool = false
var _controls: StringName = &"controls.mouse"

@onready var text: Label = %Text
@onready var _icon: Icon = %Icon


func _input(event: InputEvent) -> void:
	if event is InputEventMouse:
		_controls = &"controls.mouse"
	elif event.is_pressed():
		_controls = &"controls.keyboard" if event is InputEventKey else &"controls.pad"
	if _showing_controls:
		text.text = tr(_controls)


func say(words: String, icon: String = "", tone: String = "quiet") -> void:
	_showing_controls = false
	if words != text.text:
		Pop.play(_icon, 1.6)
	text.text = words
	text.add_theme_color_override(&"font_color", Art.colour(tone))
	_icon.key = icon
	_icon.visible = not icon.is_empty()


## For the device that was used last.
func say_controls() -> void:
	say(tr(_controls))
	_showing_controls = true


func warn(words: String) -> void:
	say(words, "ui.warning", "harm")
