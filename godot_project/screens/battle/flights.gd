class_name Flights
extends Control
## Sends pictures in an arc from one control to another.

@export var flier_scene: PackedScene
@export var flight_time: float = 0.5
## How far above the straight line the arc rises, in pixels.
@export var arc: float = 90.0


## The tween ends as the picture lands.
func send(icon: String, from: Control, to: Control, delay: float) -> Tween:
	var start: Vector2 = from.get_global_rect().get_center()
	var goal: Vector2 = to.get_global_rect().get_center()
	# The picture is made as it leaves, which spreads a large collapse's work over its frames.
	var held: Array[Icon] = []
	var tween: Tween = create_tween().set_trans(Tween.TRANS_SINE).set_ease(Tween.EASE_IN)
	tween.tween_callback(func() -> void: held.append(_launch(icon))).set_delay(delay)
	tween.tween_method(_fly.bind(held, start, goal), 0.0, 1.0, flight_time)
	tween.tween_callback(func() -> void: held[0].queue_free())
	return tween


func _launch(icon: String) -> Icon:
	var flier: Icon = flier_scene.instantiate() as Icon
	flier.key = icon
	flier.hide()
	add_child(flier)
	return flier


func _fly(share: float, held: Array[Icon], start: Vector2, goal: Vector2) -> void:
	var flier: Icon = held[0]
	flier.visible = Preferences.lively()
	var lift: Vector2 = Vector2.UP * arc * sin(share * PI)
	flier.global_position = start.lerp(goal, share) + lift - flier.size / 2.0
