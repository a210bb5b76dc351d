class_name Card
extends FilledButton
## A choice with a picture: a ware, or a way to go.

## Tints a card that cannot be chosen.
@export var closed_tint: Color = Color(0.6, 0.6, 0.65)

@onready var _picture: Icon = %Picture
@onready var _title: Label = %Title
@onready var _kind: Label = get_node_or_null(^"%Kind")
@onready var _text: KeywordText = %Text
@onready var _price: Counter = %Price
@onready var _obstacle: Label = %Obstacle


## `kind` is a line under the title, for a card that has one.
func show_tip(tip: Tip, kind: String = "") -> void:
	if _kind != null:
		_kind.text = kind
		_kind.visible = not kind.is_empty()
	_picture.key = tip.icon
	_title.text = tip.title
	_text.words = tip.text
	accessibility_name = tip.title
	accessibility_description = tip.text


## `obstacle` says why the card cannot be chosen; empty if it can.
func show_terms(price: int, obstacle: String) -> void:
	_price.visible = price > 0
	_price.show_value(str(price), "gain")
	_obstacle.visible = not obstacle.is_empty()
	_obstacle.text = obstacle
	disabled = not obstacle.is_empty()
	_picture.modulate = closed_tint if disabled else Color.WHITE
