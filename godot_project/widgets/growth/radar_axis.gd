class_name RadarAxis
extends VBoxContainer
## The name and the value at the end of one of a radar's spokes.

@onready var value: Label = %Value
@onready var _picture: Icon = %Picture
@onready var _name: Label = %Name
@onready var _width: float = custom_minimum_size.x


func show_track(track: TrackView) -> void:
	_picture.key = track.thing.icon
	_name.text = track.thing.title
	# Wide enough for any change, so that the chart stays still.
	custom_minimum_size.x = _width * TextSize.widening()
	Tracks.explain(self, track)


func show_values(before: int, after: int) -> void:
	value.text = Tracks.change(before, after)
	Art.tint(value, "plain" if before == after else "safe")
