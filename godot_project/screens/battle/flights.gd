class_name Flights
extends Control
## Sends pictures in an arc from a place on the screen to a control.

@export var flier_scene: PackedScene
@export var flight_time: float = 0.5
## How far above the straight line the arc rises, in pixels.
@export var arc: float = 90.0


## `landed`, if it is valid, is called as the picture lands.
func send(icon: String, from: Rect2, to: Control, delay: float, landed: Callable) -> void:
	var way: Array[Vector2] = [from.get_center(), to.get_global_rect().get_center()]
	create_tween().tween_callback(_launch.bind(icon, way, landed)).set_delay(delay)


func _launch(icon: String, way: Array[Vector2], landed: Callable) -> void:
	var flier: Icon = flier_scene.instantiate() as Icon
	flier.key = icon
	flier.visible = Preferences.lively()
	add_child(flier)
	_fly(0.0, flier, way)
	var tween: Tween = flier.create_tween().set_trans(Tween.TRANS_SINE).set_ease(Tween.EASE_IN)
	tween.tween_method(_fly.bind(flier, way), 0.0, 1.0, flight_time)
	tween.finished.connect(flier.queue_free)
	if landed.is_valid():
		tween.finished.connect(landed)


func _fly(share: float, flier: Icon, way: Array[Vector2]) -> void:
	var lift: Vector2 = Vector2.UP * arc * sin(share * PI)
	flier.global_position = way[0].lerp(way[1], share) + lift - flier.size / 2.0
