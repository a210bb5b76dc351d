class_name Night
extends Node
## Plays a plan that has been carried out, over a screen that already shows what came of it.

## It has run its course, or was skipped.
signal ended

## Seconds for the dark to fall, and to lift.
@export var dusk_time: float = 0.4
## Seconds for each line of the diary.
@export var line_time: float = 0.45
## Seconds in which the figures count.
@export var count_time: float = 0.7
## Seconds for each knack or other gain.
@export var gain_time: float = 0.22

var _tween: Tween
var _concealed: Array[Control] = []

@onready var _camp: CampScreen = get_parent()


## `before` are the values that the tracks had.
func play(before: PackedInt32Array) -> void:
	_tween = create_tween().set_speed_scale(Preferences.animation_speed())
	var depth: float = 1.0 if Preferences.lively() else 0.0
	_camp.show_growing(0.0)
	_camp.stage.hold_speech(true)
	_tween.tween_method(_camp.stage.show_night, 0.0, depth, dusk_time)
	for line: Control in _camp.diary.get_children():
		_tween.tween_callback(_camp.stage.explorer.creature.perform.bind(&"attack"))
		_reveal(line, &"page", line_time, 1.0)
	_tween.tween_callback(Sound.play.bind(&"heal"))
	_tween.tween_method(_camp.show_growing, 0.0, 1.0, count_time)
	for row: Control in _camp.outlook.rows.get_children():
		_reveal(row, &"boon", gain_time, 1.2)
	_tween.tween_callback(_cheer.bind(before))
	_tween.tween_method(_camp.stage.show_night, depth, 0.0, dusk_time)
	_tween.tween_callback(finish)


func is_passing() -> bool:
	return _tween != null


func finish() -> void:
	if not is_passing():
		return
	_tween.kill()
	_tween = null
	for control: Control in _concealed:
		control.modulate.a = 1.0
	_concealed.clear()
	_camp.stage.show_night(0.0)
	_camp.stage.hold_speech(false)
	ended.emit()


func _reveal(control: Control, sound: StringName, time: float, swell: float) -> void:
	control.modulate.a = 0.0
	_concealed.append(control)
	_tween.tween_callback(Sound.play.bind(sound, control.get_index() * 2.0))
	_tween.tween_callback(Pop.play.bind(control, swell))
	_tween.tween_property(control, ^"modulate:a", 1.0, time / 2.0)
	_tween.tween_interval(time / 2.0)


## The explorer, and those whose bond has grown.
func _cheer(before: PackedInt32Array) -> void:
	_camp.stage.explorer.creature.perform(&"cheer")
	for spot: FolkSpot in _camp.stage.folk.get_children():
		if spot.folk.count > before[Tracks.ATTRIBUTES + spot.get_index()]:
			spot.figure.creature.perform(&"cheer")
			Pop.play(spot.pips, 1.6)
