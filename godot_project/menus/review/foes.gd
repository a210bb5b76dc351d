class_name Foes
extends Control
## The enemies of a moment before their scenery, in whatever room is left over.

## With less height than this, they are left out.
@export var least_height: float = 64.0
## Pixels kept free around them.
@export var margin: float = 8.0

@onready var _scenery: TextureRect = $Scenery
@onready var _pack: Pack = $Scenery/Pack


func show_battle(battle: BattleView, biome: Biome) -> void:
	var kinds: PackedStringArray = []
	for enemy: FighterView in battle.enemies:
		if enemy.health > 0:
			kinds.append(enemy.kind)
	_scenery.texture = biome.backdrop
	_pack.show_kinds(kinds)


func _on_resized() -> void:
	if is_node_ready():
		_scenery.visible = size.y >= least_height
		_pack.position = Vector2(size.x / 2.0, size.y - margin)
		_pack.room = size - Vector2.ONE * margin * 2.0
