class_name Floater
extends Control
## A number or a picture that rises from a fighter and fades.

## How far to either side it may start, so that several do not hide each other.
@export var scatter: Vector2 = Vector2(26, 16)
## It starts this much lower on a fighter, so that it ends its rise below the intent.
@export var headroom: float = 70.0

@onready var _icon: Icon = %Icon
@onready var _words: Label = %Words


## `height` is that of the fighter, whose feet are at this node's origin.
func rise(icon: String, words: String, tone: String, height: float) -> void:
	_icon.key = icon
	_icon.visible = not icon.is_empty()
	_words.text = words
	_words.add_theme_color_override(&"font_color", Art.colour(tone))
	position = Vector2(randf_range(-1.0, 1.0), randf_range(-1.0, 1.0)) * scatter
	position.y -= maxf(height - headroom, 0.0) / 2.0


func _on_animation_player_animation_finished(_animation: StringName) -> void:
	queue_free()
