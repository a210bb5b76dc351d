@tool
class_name Counter
extends HBoxContainer
## A picture and a number, which bounces when it changes.

## The picture, as `kind.id`.
@export var icon: String = "ui.gold":
	set(value):
		icon = value
		if is_node_ready():
			picture.key = value

var _shown: bool = false

@onready var picture: Icon = $Icon
@onready var _value: Label = $Value


func _ready() -> void:
	picture.key = icon


func show_value(value: String, tone: String = "plain") -> void:
	if _shown and value != _value.text:
		Pop.play(picture)
	set_value(value, tone)


## With no bounce.
func set_value(value: String, tone: String = "plain") -> void:
	_shown = true
	_value.text = value
	Art.tint(_value, tone)
