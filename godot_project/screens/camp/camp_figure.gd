class_name CampFigure
extends Node2D
## Somebody who stands in the camp, with their feet at this node.

@export var faces_left: bool = false
## The largest that they are shown, for which their pictures are drawn.
@export var sharpness: float = 1.7

@onready var creature: Creature = %Creature


func show_kind(kind: String) -> void:
	if creature.kind == kind:
		return
	creature.kind = kind
	creature.sharpen(sharpness)


func set_stature(stature: float) -> void:
	scale = Vector2(-stature if faces_left else stature, stature)


func height() -> float:
	return creature.height() * scale.y
