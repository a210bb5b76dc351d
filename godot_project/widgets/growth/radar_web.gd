class_name RadarWeb
extends Control
## Draws a radar: a ring for each perk's step, the shape of the values, and those to come.

## The share of the radius at which a value of nothing lies, so that a novice has a shape too.
@export_range(0.0, 1.0) var hub: float = 0.16
## The side of the picture of a perk that is reached.
@export var perk_side: float = 22.0
@export var ground: Color = Color(0.0706, 0.0549, 0.0902, 0.8)
@export var rule: Color = Color(0.33, 0.285, 0.42)

var tracks: Array[TrackView] = []
## With the plan, and with whatever is pointed at.
var ghost: PackedInt32Array = []

var _now: Array[float] = []
var _most: float = 1.0
## A drawing holds no reference to its textures.
var _pictures: Array[Texture2D] = []


func _draw() -> void:
	if _now.is_empty():
		return
	_most = 1.0
	var planned: Array[float] = []
	var pointed: Array[float] = []
	for index: int in tracks.size():
		var track: TrackView = tracks[index]
		planned.append(track.planned)
		pointed.append(ghost[index])
		var last: int = track.cap if track.knacks.is_empty() else track.knacks[-1].step
		_most = maxf(_most, maxi(last, maxi(ghost[index], track.value)))
	_draw_rings()
	if pointed != planned:
		_draw_shape(pointed, Art.colour("plain"), 0.14, true)
	if planned != _now:
		_draw_shape(planned, Art.colour("safe"), 0.26, true)
	_draw_shape(_now, Art.colour("gain"), 0.55, false)
	_draw_perks()


func show_values(now: Array[float], to_come: PackedInt32Array) -> void:
	_now = now
	ghost = to_come
	queue_redraw()


func _draw_rings() -> void:
	draw_circle(size / 2.0, _reach(_most), ground, true, -1.0, true)
	var steps: Dictionary[float, bool] = {_most: true}
	for index: int in tracks.size():
		draw_line(size / 2.0, _point(index, _most), rule, 1.0, true)
		for perk: KnackView in tracks[index].knacks:
			steps[float(perk.step)] = true
	for step: float in steps:
		draw_circle(size / 2.0, _reach(step), rule, false, 1.0, true)


func _draw_shape(values: Array[float], colour: Color, fill: float, dashed: bool) -> void:
	var corners: PackedVector2Array = []
	for index: int in values.size():
		corners.append(_point(index, values[index]))
	draw_colored_polygon(corners, Color(colour, fill))
	for index: int in corners.size():
		if dashed:
			draw_dashed_line(corners[index - 1], corners[index], colour, 1.5, 5.0, true, true)
		else:
			draw_line(corners[index - 1], corners[index], colour, 2.0, true)


## A step shows its perk once that is held, or would be.
func _draw_perks() -> void:
	var pictures: Array[Texture2D] = []
	for index: int in tracks.size():
		for perk: KnackView in tracks[index].knacks:
			var spot: Vector2 = _point(index, perk.step)
			if perk.step > ghost[index]:
				draw_circle(spot, 4.0, Art.colour("outline"), true, -1.0, true)
				draw_circle(spot, 4.0, Art.colour("quiet"), false, 1.0, true)
				continue
			var ring: Color = Art.colour("gain" if perk.step <= _now[index] else "safe")
			draw_circle(spot, perk_side * 0.52, Art.colour("outline"), true, -1.0, true)
			draw_circle(spot, perk_side * 0.52, ring, false, 1.0, true)
			pictures.append(Art.icon(perk.thing.icon, perk_side))
			var square: Rect2 = Rect2(spot.round(), Vector2.ZERO).grow(perk_side / 2.0)
			draw_texture_rect(pictures[-1], square, false)
	_pictures = pictures


func _reach(value: float) -> float:
	return (minf(size.x, size.y) / 2.0 - 1.0) * lerpf(hub, 1.0, value / _most)


## The first spoke points to the upper left, and the rest follow clockwise.
func _point(index: int, value: float) -> Vector2:
	var way: Vector2 = Vector2(-1.0, -1.0).normalized().rotated(TAU * index / tracks.size())
	return size / 2.0 + way * _reach(value)
