class_name Likeness
extends Control
## The picture of anything, or its silhouette. An enemy or an explorer stands there in person.

const CREATURES: PackedStringArray = ["enemy", "explorer"]

## A creature's drawing is no sharper than this, however much room it has.
@export var most_scale: float = 1.5
## Creatures may be wider than they are tall.
@export var creature_share: float = 0.86
@export var shadow: Color = Color.BLACK

@onready var _picture: Icon = %Picture
@onready var _creature: Creature = %Creature


## `key` is a [member Thing.icon].
func show_key(key: String, as_silhouette: bool = false) -> void:
	var is_creature: bool = key.get_slice(".", 0) in CREATURES
	_picture.key = "" if is_creature else key
	_creature.role = key.get_slice(".", 0)
	_creature.kind = key.get_slice(".", 1) if is_creature else ""
	modulate = shadow if as_silhouette else Color.WHITE
	_place()


func _place() -> void:
	if is_node_ready() and not _creature.kind.is_empty():
		var room: float = minf(size.x, size.y) * creature_share
		var factor: float = minf(room / _creature.height(), most_scale)
		_creature.scale = Vector2(factor, factor)
		_creature.position = Vector2(size.x, size.y + _creature.height() * factor) / 2.0
