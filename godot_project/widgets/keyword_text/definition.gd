class_name Definition
extends PanelContainer
## A keyword and its meaning, on a small panel.

@onready var _icon: Icon = %Icon
@onready var _title: Label = %Title
@onready var _text: KeywordText = %Text


## `width` is that of the whole panel.
func show_tip(tip: Tip, width: float) -> void:
	_icon.key = tip.icon
	_title.text = tip.title
	_title.add_theme_color_override(&"font_color", KeywordText.colour_of(tip.keyword))
	_text.set_width(width - get_theme_stylebox(&"panel").get_minimum_size().x)
	_text.words = tip.text
