class_name MeterBar
extends Control
## Draws a meter: a cell for each point, and above them each threshold with its knack.

@export var cell_height: float = 12.0
@export var mark_side: float = 22.0
@export var empty: Color = Color(0.0706, 0.0549, 0.0902)
## Tints the picture of a threshold that is not reached.
@export var unreached: Color = Color(0.8, 0.78, 0.84, 0.85)

var _track: TrackView
var _now: int = 0
var _to_come: int = 0
var _colour: Color
## A drawing holds no reference to its textures.
var _pictures: Array[Texture2D] = []


func _draw() -> void:
	if _track == null or _track.cap < 1:
		return
	var pitch: float = size.x / _track.cap
	var top: float = size.y - cell_height - 2.0
	for index: int in _track.cap:
		var cell: Rect2 = Rect2(index * pitch, top, maxf(pitch - 2.0, 1.0), cell_height)
		draw_rect(cell, _colour if index < mini(_now, _to_come) else empty)
		if index >= mini(_now, _to_come) and index < maxi(_now, _to_come):
			draw_rect(cell, Color(_colour, 0.45 if _to_come > _now else 0.0))
			draw_rect(cell.grow(-0.5), _colour, false, 1.0)
	var pictures: Array[Texture2D] = []
	for knack: KnackView in _track.knacks:
		pictures.append(Art.icon(knack.thing.icon, mark_side))
		_draw_threshold(knack, pictures[-1], pitch, top)
	_pictures = pictures


func show_values(track: TrackView, now: int, to_come: int, colour: Color) -> void:
	_track = track
	_now = now
	_to_come = to_come
	_colour = colour
	queue_redraw()


## A post at the edge that the bar must cross, with the knack on the side where it holds.
func _draw_threshold(knack: KnackView, picture: Texture2D, pitch: float, top: float) -> void:
	var edge: float = (knack.step if knack.at_most else knack.step - 1) * pitch - 1.0
	var reached: bool = _to_come <= knack.step if knack.at_most else _to_come >= knack.step
	var post: Color = Art.colour("plain" if reached else "quiet")
	draw_line(Vector2(edge, top - mark_side / 2.0), Vector2(edge, size.y), post, 2.0)
	var left: float = edge - mark_side - 2.0 if knack.at_most else edge + 2.0
	var square: Rect2 = Rect2(roundf(left), top - mark_side - 1.0, mark_side, mark_side)
	draw_texture_rect(picture, square, false, Color.WHITE if reached else unreached)
