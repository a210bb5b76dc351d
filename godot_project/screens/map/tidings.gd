class_name Tidings
extends PanelContainer
## What befell the explorer in a room, floating above it for a moment.

@export var stake_scene: PackedScene
## Seconds on show.
@export var stay_time: float = 2.6
## Pixels that it drifts upwards.
@export var rise: float = 18.0

var _drift: Tween

@onready var _chips: Control = $Chips


func show_stakes(stakes: Array[StakeView], room: Rect2) -> void:
	Rows.fit(_chips, stake_scene, stakes.size())
	for chip: Stake in _chips.get_children():
		chip.show_stake(stakes[chip.get_index()])
	_float(room)


func show_words(icon: String, words: String, tone: String, room: Rect2) -> void:
	Rows.fit(_chips, stake_scene, 1)
	(_chips.get_child(0) as Stake).show_words(icon, words, tone)
	_float(room)


func _float(room: Rect2) -> void:
	if _drift != null:
		_drift.kill()
	show()
	reset_size()
	modulate.a = 1.0
	var wanted: Vector2 = Vector2(room.get_center().x - size.x / 2.0, room.position.y - size.y)
	if wanted.y < rise:
		wanted.y = room.end.y + rise
	position = wanted.clamp(Vector2(0, rise), get_parent_control().size - size).round()
	var top: float = position.y - (rise if Preferences.lively() else 0.0)
	_drift = create_tween().set_trans(Tween.TRANS_QUART)
	_drift.tween_property(self, ^"position:y", top, stay_time).set_ease(Tween.EASE_OUT)
	_drift.parallel().tween_property(self, ^"modulate:a", 0.0, stay_time).set_ease(Tween.EASE_IN)
	_drift.tween_callback(hide)
