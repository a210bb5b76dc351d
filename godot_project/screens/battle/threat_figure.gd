class_name ThreatFigure
extends HBoxContainer
## A blow's badge and damage, struck through once it will not land.

## Tints the badge of a blow that will not land.
@export var stopped_tint: Color = Color(0.72, 0.7, 0.76)

var tether: int = -1

@onready var badge: Icon = $Badge
@onready var figure: Label = $Figure
@onready var stroke: Control = $Figure/Stroke


## `stand_in` is the picture for a blow that has no tether; empty for none.
func show_threat(threat: Threat, stand_in: String) -> void:
	tether = threat.tether
	badge.key = Threat.badge_of(tether) if tether >= 0 else stand_in
	badge.visible = not badge.key.is_empty()
	figure.text = threat.figure()
	show_stopped(not threat.lands())


func show_stopped(stopped: bool) -> void:
	badge.self_modulate = stopped_tint if stopped else Color.WHITE
	stroke.visible = stopped
	Art.tint(figure, "quiet" if stopped else "plain")
