class_name Meter
extends HBoxContainer
## Fatigue or morale: a bar with its thresholds, and where it is going.

@export var rises_for_worse: bool = false

var _track: TrackView

@onready var value: Label = %Value
@onready var _picture: Icon = %Picture
@onready var _name: Label = %Name
@onready var _bar: MeterBar = %Bar
@onready var _name_width: float = _name.custom_minimum_size.x


## As it is, and as planned.
func show_track(track: TrackView) -> void:
	_track = track
	_picture.key = track.thing.icon
	_name.text = track.thing.title
	_name.custom_minimum_size.x = _name_width * TextSize.growth()
	Tracks.explain(self, track)
	show_ghost(track.planned)


func show_ghost(to_come: int) -> void:
	_show(_track.value, _track.value, to_come)


## On its way from `before` to what it is; `share` is from 0 to 1.
func show_growing(share: float, before: int) -> void:
	var now: int = roundi(lerpf(before, _track.value, share))
	_show(before, now, now)


func _show(before: int, now: int, to_come: int) -> void:
	value.text = Tracks.change(before, to_come)
	var tone: String = "harm" if (to_come > before) == rises_for_worse else "safe"
	Art.tint(value, "plain" if before == to_come else tone)
	_bar.show_values(_track, now, to_come, Art.colour("harm" if rises_for_worse else "safe"))
