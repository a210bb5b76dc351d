class_name MapRoom
extends Control
## The walls and floor of one site, lit by how well it is known.

@export var shapes: Array[Texture2D] = []

@onready var _stone: TextureRect = $Stone
@onready var _trim: TextureRect = $Trim
@onready var _carpet: TextureRect = $Carpet
@onready var _torch: Control = $Torch


func show_room(site: SiteView, biome: Biome, light: Color, is_boss: bool, lit: bool) -> void:
	_stone.texture = Chart.pick(shapes, site.cell)
	_stone.self_modulate = biome.map_tint() * light
	_trim.texture = Chart.pick(biome.room_trims, site.cell)
	_trim.self_modulate = light
	_carpet.visible = is_boss
	_torch.visible = site.visited and lit
