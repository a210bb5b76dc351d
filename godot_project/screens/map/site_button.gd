class_name SiteButton
extends Button
## One site of the map.

## Tints the stone of a site that is too far to travel to.
@export var far_tint: Color = Color(0.45, 0.45, 0.5)
## Tints the picture of a site that has paid.
@export var paid_tint: Color = Color(1, 1, 1, 0.4)

var site: SiteView

@onready var _stone: TextureRect = $Stone
@onready var _picture: Icon = $Icon
@onready var _clue: Icon = $Clue
@onready var _invitation: Control = $Invitation


func show_site(shown: SiteView, biome: Biome) -> void:
	site = shown
	_stone.visible = not site.visited
	_stone.self_modulate = biome.stone if site.open else biome.stone * far_tint
	_invitation.visible = site.open and not site.visited or site.waiting
	_clue.visible = site.clue
	_picture.key = site.thing.icon if site.thing != null else "site.unknown"
	_picture.visible = site.thing != null or site.open
	_picture.modulate = paid_tint if site.visited and not site.waiting else Color.WHITE
	accessibility_name = site.thing.title if site.thing != null else tr(&"map.unknown")
