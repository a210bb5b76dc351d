class_name Card
extends FilledButton
## A choice with a picture: a ware, or a way to go.

## Tints a card that cannot be chosen.
@export var closed_tint: Color = Color(0.6, 0.6, 0.65)
## The light behind the picture, by rarity.
@export var rarity_colours: Dictionary[String, Color] = {}

@onready var _light: TextureRect = %Light
@onready var _picture: Icon = %Picture
@onready var _title: Label = %Title
@onready var _kind: Label = %Kind
@onready var _text: Label = %Text
@onready var _price: Counter = %Price
@onready var _obstacle: Label = %Obstacle


func show_tip(tip: Tip, kind: String = "") -> void:
	_picture.key = tip.icon
	_title.text = tip.title
	_kind.text = kind
	_kind.visible = not kind.is_empty()
	_text.text = tip.text
	accessibility_name = tip.title


func show_rarity(rarity: String) -> void:
	var colour: Color = rarity_colours.get(rarity, rarity_colours.get("common"))
	_light.self_modulate = colour
	_kind.add_theme_color_override(&"font_color", Color(colour, 1.0).lightened(0.25))


## `obstacle` says why the card cannot be chosen; empty if it can.
func show_terms(price: int, obstacle: String) -> void:
	_price.visible = price > 0
	_price.show_value(str(price), "gain")
	_obstacle.visible = not obstacle.is_empty()
	_obstacle.text = obstacle
	disabled = not obstacle.is_empty()
	_picture.modulate = closed_tint if disabled else Color.WHITE
