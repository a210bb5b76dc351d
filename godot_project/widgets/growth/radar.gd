class_name Radar
extends HBoxContainer
## The four attributes as a chart, with their perks' steps and the growth that is in view.

var _tracks: Array[TrackView] = []

@onready var web: RadarWeb = %Web
@onready var axes: Array[RadarAxis] = [%First, %Second, %Third, %Fourth]


## As they are, and as planned.
func show_tracks(tracks: Array[TrackView]) -> void:
	_tracks = tracks.slice(0, Tracks.ATTRIBUTES)
	web.tracks = _tracks
	var planned: PackedInt32Array = []
	for index: int in _tracks.size():
		axes[index].show_track(_tracks[index])
		planned.append(_tracks[index].planned)
	show_ghost(planned)


## What they would be after something more than the plan.
func show_ghost(values: PackedInt32Array) -> void:
	var now: Array[float] = []
	for index: int in _tracks.size():
		now.append(_tracks[index].value)
		axes[index].show_values(_tracks[index].value, values[index])
	web.show_values(now, values)


## On their way from `before` to what they are; `share` is from 0 to 1.
func show_growing(share: float, before: PackedInt32Array) -> void:
	var now: Array[float] = []
	for index: int in _tracks.size():
		now.append(lerpf(before[index], _tracks[index].value, share))
		axes[index].show_values(before[index], roundi(now[index]))
	web.show_values(now, Tracks.values(_tracks))
