class_name Backdrop
extends Control
## The torchlit wall behind a screen.

@onready var _wall: TextureRect = $Wall


func show_biome(biome: Biome) -> void:
	_wall.self_modulate = biome.wall
