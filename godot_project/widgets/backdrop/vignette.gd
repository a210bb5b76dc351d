class_name Vignette
extends PanelContainer
## The explorer, standing in the level's scenery.

@onready var explorer: Creature = %Explorer
@onready var _scenery: TextureRect = %Scenery
@onready var _health: HealthBar = %Health


func show_view(view: AdventureView) -> void:
	_scenery.texture = Art.biome(view.biome).backdrop
	explorer.kind = view.explorer
	_health.show_health(view.health, view.max_health)
