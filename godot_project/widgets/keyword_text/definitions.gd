class_name Definitions
extends VBoxContainer
## A column of the definitions that a text needs. It hides when there are none.

@export var definition_scene: PackedScene
## More than this would be a wall of text.
@export var most: int = 4
## At the usual text size.
@export var width: float = 314.0
## Whether it stands at the foot of a plain Control, and leaves out what has no room there.
@export var within_parent: bool = false


func _ready() -> void:
	if within_parent:
		get_parent_control().resized.connect(_fit, CONNECT_DEFERRED)
		minimum_size_changed.connect(_fit, CONNECT_DEFERRED)


## `meanings` are from [method Glossary.explain].
func show_meanings(meanings: Array[Tip]) -> void:
	var count: int = mini(meanings.size(), most)
	visible = count > 0
	Rows.fit(self, definition_scene, count)
	var wide: float = width if within_parent else width * TextSize.widening()
	for index: int in count:
		(get_child(index) as Definition).show_tip(meanings[index], wide)
	if within_parent:
		_fit.call_deferred()


func _fit() -> void:
	var room: Vector2 = get_parent_area_size()
	var needed: float = 0.0
	for definition: Control in get_children():
		needed += definition.get_combined_minimum_size().y + get_theme_constant(&"separation")
		definition.visible = needed <= room.y
	size = Vector2(room.x, 0.0)
	position = Vector2(0.0, room.y - size.y)
