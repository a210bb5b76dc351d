class_name Doorway
extends Card
## A stair to take, with what it brings.

@export var stake_scene: PackedScene
## In place of the stair down.
@export var arch: Texture2D

@onready var _stakes: Control = %Stakes


func _ready() -> void:
	super()
	if arch != null:
		show_arch(arch)


func show_arch(picture: Texture2D) -> void:
	(%Arch as TextureRect).texture = picture


## Each gain's words, by its picture.
func show_gains(gains: Dictionary[String, String]) -> void:
	Rows.fit(_stakes, stake_scene, gains.size())
	var icons: Array[String] = gains.keys()
	for chip: Stake in _stakes.get_children():
		var key: String = icons[chip.get_index()]
		chip.show_words(key, gains[key], "safe")
		accessibility_description += " " + gains[key]
