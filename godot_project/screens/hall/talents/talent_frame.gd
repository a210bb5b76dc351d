class_name TalentFrame
extends Control
## The plate behind a talent. Its shape and colour tell a perk, a service and a kit apart.

## Each [member Entry.kind]'s colour.
const TONES: Dictionary[String, String] = {"perk": "attack", "service": "focus", "kit": "tether_1"}
const ROUND: int = 40
## A kit's square, with its corners cut: the corners of one quarter.
const QUARTER: PackedVector2Array = [Vector2(0.92, 0.72), Vector2(0.72, 0.92)]

@export var kind: String = "perk"
@export var ground: Color = Color("241d31")

## How much of its colour fills it, and how much its rim has.
var _fill: float = 0.25
var _rim: float = 1.0
var _halo: Color = Color.TRANSPARENT


func _draw() -> void:
	var colour: Color = Art.colour(TONES[kind])
	var radius: float = minf(size.x, size.y) / 2.0
	if _halo.a > 0.0:
		_draw_plate(radius + 9.0, Color(_halo, 0.22))
		_draw_plate(radius + 5.0, _halo)
	_draw_plate(radius + 1.0, Art.colour("outline"))
	_draw_plate(radius - 2.0, ground.lerp(colour, _rim))
	_draw_plate(radius - 5.0, ground.lerp(colour, _fill))


func show_state(fill: float, rim: float) -> void:
	_fill = fill
	_rim = rim
	queue_redraw()


func show_halo(halo: Color) -> void:
	_halo = halo
	queue_redraw()


func _draw_plate(radius: float, colour: Color) -> void:
	var points: PackedVector2Array = (
		Transform2D(0.0, Vector2.ONE * radius, 0.0, size / 2.0) * _shape()
	)
	draw_colored_polygon(points, colour)
	points.append(points[0])
	# A polygon's edge is not smoothed.
	draw_polyline(points, colour, 1.0, true)


func _shape() -> PackedVector2Array:
	var points: PackedVector2Array = []
	match kind:
		"kit":
			for turn: int in 4:
				points.append_array(Transform2D(turn * TAU / 4.0, Vector2.ZERO) * QUARTER)
		"service":
			for corner: int in 6:
				points.append(Vector2.UP.rotated(corner * TAU / 6.0) * 1.1)
		_:
			for corner: int in ROUND:
				points.append(Vector2.UP.rotated(corner * TAU / ROUND) * 0.96)
	return points
