class_name Floater
extends Control
## A number or a picture that rises from a fighter and fades.

## How far it moves up for each later one on its fighter.
@export var row_height: float = 40.0
## How many rows fit on the stage.
@export var most_rows: int = 4
## It starts this much lower on a fighter, so that it ends its rise below the intent.
@export var headroom: float = 70.0

var _row: int = 0

@onready var _icon: Icon = %Icon
@onready var _words: Label = %Words


## `height` is that of the fighter, whose feet are at this node's origin.
func rise(icon: String, words: String, tone: String, height: float) -> void:
	_icon.key = icon
	_icon.visible = not icon.is_empty()
	_words.text = words
	if not words.is_empty():
		Art.tint(_words, tone)
	position.y = -maxf(height - headroom, 0.0) / 2.0


## An older one has always risen further than a newer, so a row's start keeps them apart for good.
func make_room() -> void:
	_row += 1
	position.y -= row_height
	visible = _row < most_rows


func _on_animation_player_animation_finished(_animation: StringName) -> void:
	queue_free()
