class_name FolkSpot
extends Button
## One of the camp folk where they stand, with their bond as pips.

@export var pip_scene: PackedScene
@export var pip_side: float = 20.0
## Tints a pip that the plan would bring.
@export var coming_tint: Color = Color(1.0, 1.0, 1.0, 0.6)
## Where they step to for their scene, how much nearer they look, and the seconds that it takes.
@export var stride: Vector2 = Vector2(-24.0, 22.0)
@export var nearness: float = 1.4
@export var step_time: float = 0.35

var folk: Thing
var is_forward: bool = false

var _tween: Tween

@onready var figure: CampFigure = %Figure
@onready var pips: HBoxContainer = %Bond
@onready var _step: Node2D = %Step
@onready var _name: Label = %Name


## In a crowd there is no room for the name.
func show_folk(shown: Thing, crowded: bool) -> void:
	folk = shown
	figure.creature.role = "folk"
	figure.show_kind(folk.icon.get_slice(".", 1))
	_name.text = folk.title
	_name.visible = not crowded
	accessibility_name = folk.title
	accessibility_description = folk.text


func show_ghost(to_come: int) -> void:
	Rows.fit(pips, pip_scene, folk.cap)
	for pip: Icon in pips.get_children():
		pip.key = "ui.bond" if pip.get_index() < to_come else "ui.ap_spent"
		pip.custom_minimum_size = Vector2(pip_side, pip_side)
		var is_coming: bool = pip.get_index() >= folk.count and pip.get_index() < to_come
		pip.modulate = coming_tint if is_coming else Color.WHITE


func step(forward: bool) -> void:
	if forward == is_forward:
		return
	is_forward = forward
	if _tween != null:
		_tween.kill()
	var time: float = step_time / Preferences.animation_speed() if Preferences.lively() else 0.0
	_tween = create_tween().set_parallel().set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
	_tween.tween_property(_step, ^"position", stride if forward else Vector2.ZERO, time)
	_tween.tween_property(_step, ^"scale", Vector2.ONE * (nearness if forward else 1.0), time)
