class_name MechanismRoom
extends Control
## Shows a contraption as large as it can. Its scenery runs on past its edges, to fill the rest.

var _contraption: Contraption

@onready var _stage: Control = $Set
@onready var _wall: TextureRect = $Set/Wall


func stand(contraption: Contraption) -> void:
	_contraption = contraption
	_stage.add_child(contraption)
	_fit()


func show_biome(biome: Biome) -> void:
	_wall.self_modulate = biome.wall


func _fit() -> void:
	if _contraption != null:
		var ratio: Vector2 = size / _contraption.size
		_stage.scale = Vector2.ONE * minf(ratio.x, ratio.y)
		_stage.position = ((size - _contraption.size * _stage.scale) / 2.0).round()
