class_name Choice
extends FilledButton
## One thing that the explorer can do, with what may come of it.

@onready var _title: Label = %Title
@onready var _text: Label = %Text
@onready var _obstacle: Label = %Obstacle


func show_choice(title: String, text: String, obstacle: String) -> void:
	_title.text = title
	_text.text = text
	_text.visible = not text.is_empty()
	_obstacle.text = obstacle
	_obstacle.visible = not obstacle.is_empty()
	disabled = not obstacle.is_empty()
	_title.add_theme_color_override(&"font_color", Art.colour("quiet" if disabled else "gain"))
	accessibility_name = title
