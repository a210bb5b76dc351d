class_name Tracks
extends Object
## The parts of a camp's or a sheet's tracks, and the words for one.

## The attributes come first, and the bonds after them.
const ATTRIBUTES: int = 4
## These two are counted from the end.
const FATIGUE: int = -2
const MORALE: int = -1


static func values(tracks: Array[TrackView]) -> PackedInt32Array:
	var all: PackedInt32Array = []
	for track: TrackView in tracks:
		all.append(track.value)
	return all


static func change(before: int, after: int) -> String:
	return str(before) if before == after else "%d→%d" % [before, after]


## Makes a control explain a track, and each knack along it.
static func explain(control: Control, track: TrackView) -> void:
	var tips: Array[Tip] = [Tip.of(track.thing)]
	for knack: KnackView in track.knacks:
		tips.append(Tip.new(knack.thing.icon, knack.thing.title, knack.thing.gist))
	Tips.attach(control, tips)
	control.accessibility_name = "%s %d" % [track.thing.title, track.value]
