class_name Pack
extends Node2D
## Some enemies side by side, as large as their room allows, with their feet at this node.

@export var figure_scene: PackedScene
@export var room: Vector2 = Vector2(300, 120):
	set(value):
		room = value
		_arrange()
## The greatest scale.
@export var largest: float = 1.0
## The width that each takes at full size. They overlap a little.
@export var breadth: float = 84.0


func show_enemies(enemies: Array[Thing]) -> void:
	show_kinds(enemies.map(func(enemy: Thing) -> String: return enemy.icon.get_slice(".", 1)))


func show_kinds(kinds: PackedStringArray) -> void:
	Rows.fit(self, figure_scene, kinds.size())
	for figure: Miniature in get_children():
		figure.role = "enemy"
		figure.detail = largest
		# The leader comes last, to stand in front.
		figure.kind = kinds[-1 - figure.get_index()]
	_arrange()


func _arrange() -> void:
	var count: int = get_child_count()
	var shrink: float = minf(largest, room.x / (breadth * maxi(count, 1)))
	for figure: Miniature in get_children():
		shrink = minf(shrink, room.y / figure.height())
	for figure: Miniature in get_children():
		figure.scale = Vector2(shrink, shrink)
		figure.position.x = ((count - 1) / 2.0 - figure.get_index()) * breadth * shrink
