class_name StripOption
extends Button
## One square of an [OptionStrip]: a picture, or else a short mark.

var tip: Tip

@onready var _picture: Icon = $Icon
@onready var _mark: Label = $Mark


func show_option(shown: Tip, mark: String) -> void:
	tip = shown
	_picture.key = shown.icon if mark.is_empty() else ""
	_mark.text = mark
	accessibility_name = shown.title
	accessibility_description = shown.text
