class_name Room
extends Control
## The level's scenery, as the whole of a screen's background.

## The scenery is drawn this much larger than its file, which is about what fills a window.
@export var enlargement: float = 1.75

@onready var _scenery: TextureRect = %Scenery
@onready var _dust: CPUParticles2D = %Dust


func show_biome(biome: Biome) -> void:
	show_scenery(biome.backdrop)


## A picture that already fills the window.
func show_painting(painting: Texture2D) -> void:
	_scenery.texture = painting
	_dust.visible = Preferences.lively()


func show_scenery(scenery: Texture2D) -> void:
	_scenery.texture = Art.sharpened(scenery, enlargement)
	_dust.visible = Preferences.lively()
