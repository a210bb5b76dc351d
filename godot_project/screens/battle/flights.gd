class_name Flights
extends Control
## Sends pictures in an arc from a place on the screen to a control.

@export var flier_scene: PackedScene
@export var flight_time: float = 0.5
## How far above the straight line the arc rises, in pixels.
@export var arc: float = 90.0
@export var drop_time: float = 0.8
@export var lost_tint: Color = Color(0.3, 0.2, 0.3, 0.0)

var _ahead: Texture2D


func _draw() -> void:
	# A picture becomes pixels only as it is first drawn, at the scale of the window.
	if _ahead != null:
		draw_texture_rect(_ahead, Rect2(Vector2.ZERO, Vector2.ONE), false, Color.TRANSPARENT)


## Draws a picture unseen, so that the frame that first shows it need not. One in each frame.
func draw_ahead(icon: String, side: float) -> void:
	_ahead = Art.icon(icon, side)
	queue_redraw()


## `landed`, if it is valid, is called as the picture lands.
func send(icon: String, from: Rect2, to: Control, delay: float, landed: Callable) -> void:
	var way: Array[Vector2] = [from.get_center(), to.get_global_rect().get_center()]
	create_tween().tween_callback(_launch.bind(icon, way, flight_time, landed)).set_delay(delay)


## The same in a time of the caller's, whose own timeline has the landing.
func hurry(icon: String, from: Rect2, to: Control, delay: float, seconds: float) -> void:
	var way: Array[Vector2] = [from.get_center(), to.get_global_rect().get_center()]
	create_tween().tween_callback(_launch.bind(icon, way, seconds, Callable())).set_delay(delay)


## A picture that is lost: it darkens and falls.
func drop(icon: String, from: Rect2) -> void:
	var flier: Icon = _make_flier(icon)
	flier.global_position = from.get_center() - flier.size / 2.0
	var tween: Tween = flier.create_tween().set_parallel().set_ease(Tween.EASE_IN)
	var fall: PropertyTweener = tween.tween_property(flier, ^"position:y", arc, drop_time)
	fall.as_relative().set_trans(Tween.TRANS_BACK)
	tween.tween_property(flier, ^"modulate", lost_tint, drop_time).set_trans(Tween.TRANS_CUBIC)
	tween.finished.connect(flier.queue_free)


func _make_flier(icon: String) -> Icon:
	var flier: Icon = flier_scene.instantiate() as Icon
	flier.key = icon
	flier.visible = Preferences.lively()
	add_child(flier)
	return flier


func _launch(icon: String, way: Array[Vector2], seconds: float, landed: Callable) -> void:
	var flier: Icon = _make_flier(icon)
	_fly(0.0, flier, way)
	var tween: Tween = flier.create_tween().set_trans(Tween.TRANS_SINE).set_ease(Tween.EASE_IN)
	tween.tween_method(_fly.bind(flier, way), 0.0, 1.0, seconds)
	tween.finished.connect(flier.queue_free)
	if landed.is_valid():
		tween.finished.connect(landed)


func _fly(share: float, flier: Icon, way: Array[Vector2]) -> void:
	var lift: Vector2 = Vector2.UP * arc * sin(share * PI)
	flier.global_position = way[0].lerp(way[1], share) + lift - flier.size / 2.0
