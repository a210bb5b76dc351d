class_name SiteButton
extends Button
## What stands in one room of the map.

## Tints the picture of a site that has paid.
@export var paid_tint: Color = Color(0.42, 0.38, 0.42, 0.5)
## Tints what cannot be reached yet, unless it is a landmark.
@export var far_tint: Color = Color(0.74, 0.72, 0.8)
## Tints the question mark of such a room.
@export var unseen_tint: Color = Color(1, 1, 1, 0.4)

var site: SiteView

@onready var draught: Draught = $Draught
@onready var _picture: Icon = $Icon
@onready var _pack: Pack = $Pack
@onready var _boss: Pack = $Boss
@onready var _sign: Control = $Sign
@onready var _spoils: Icon = $Sign/Icon
@onready var _name: Label = $Name
@onready var _landmark: Control = $Landmark
@onready var _menace: Control = $Menace
@onready var _unseen: Control = $Unseen
@onready var _clue: Icon = $Clue
@onready var _waiting: Icon = $Waiting
@onready var _invitation: Control = $Invitation
@onready var _pulse: AnimationPlayer = $AnimationPlayer


func show_site(shown: SiteView, map: MapView) -> void:
	site = shown
	var is_boss: bool = site.cell == map.boss
	var is_due: bool = not site.visited or site.waiting
	_invitation.visible = site.open and is_due
	_pulse.active = _invitation.visible and Preferences.lively()
	_menace.visible = is_boss and is_due
	_clue.visible = site.clue
	_waiting.visible = site.waiting
	_unseen.visible = site.thing == null
	_unseen.modulate = Color.WHITE if site.open else unseen_tint
	draught.show_count(site.draught if site.draught != 0 or _touches_rock(map) else -1)
	_show_enemies(is_boss)
	_picture.key = site.thing.icon if site.thing != null else ""
	_spoils.key = _picture.key
	_picture.visible = site.enemies.is_empty() and site.cell != map.explorer
	_landmark.visible = site.landmark and is_due and _picture.visible
	_picture.modulate = Color.WHITE if site.open or site.landmark else far_tint
	if not is_due:
		_picture.modulate = paid_tint
	accessibility_name = site.thing.title if site.thing != null else tr(&"map.unknown")
	accessibility_description = SiteCard.draught_words(site.draught)


## Elsewhere, a 0 says nothing.
func _touches_rock(map: MapView) -> bool:
	for rock: RockView in map.rock:
		if rock.cell.distance_squared_to(site.cell) <= 2:
			return true
	return false


func _show_enemies(is_boss: bool) -> void:
	var nobody: Array[Thing] = []
	_pack.show_enemies(nobody if is_boss else site.enemies)
	_boss.show_enemies(site.enemies.slice(0, 1) if is_boss else nobody)
	_sign.visible = not site.enemies.is_empty() and not is_boss
	_name.visible = not site.enemies.is_empty() and is_boss
	_name.text = site.enemies[0].title if _name.visible else ""
