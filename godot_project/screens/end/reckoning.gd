class_name Reckoning
extends Node
## Plays the end screen's steps one after another. Any press goes to where they end.

signal skipped

## Seconds between two ticks of a count.
@export var tick_time: float = 0.06

var _tween: Tween
var _is_skipping: bool = false
var _last_tick: int = 0


func _input(event: InputEvent) -> void:
	if is_running() and event.is_pressed() and event is not InputEventJoypadMotion:
		get_viewport().set_input_as_handled()
		if not Pad.is_repeat(event):
			finish()
			skipped.emit()


func begin() -> void:
	_tween = create_tween().set_speed_scale(Preferences.animation_speed())


func is_running() -> bool:
	return _tween != null and _tween.is_running()


func finish() -> void:
	if is_running():
		_is_skipping = true
		_tween.custom_step(_tween.get_total_elapsed_time() + 3600.0)
		_tween.kill()
		_is_skipping = false


func wait(seconds: float) -> void:
	_tween.tween_interval(seconds)


## Runs even when the rest is skipped.
func then(step: Callable) -> void:
	_tween.tween_callback(step)


## Is left out when the rest is skipped.
func flourish(step: Callable) -> void:
	then(_unless_skipping.bind(step))


## Hides a control, in its place, until this step.
func reveal(control: Control, sound: StringName = &"", semitones: float = 0.0) -> void:
	control.modulate.a = 0.0
	then(control.set_modulate.bind(Color.WHITE))
	flourish(Pop.play.bind(control, 1.18))
	if not sound.is_empty():
		flourish(Sound.play.bind(sound, semitones))


## Calls `show` with each amount on the way, to a tick that starts at `semitones` and rises.
func count(show: Callable, from: int, to: int, seconds: float, semitones: float = 0.0) -> void:
	var step: Callable = func(share: float) -> void:
		show.call(roundi(lerpf(from, to, share)))
		_tick(semitones + share * 2.0)
	if from != to:
		_tween.tween_method(step, 0.0, 1.0, seconds)


func _unless_skipping(step: Callable) -> void:
	if not _is_skipping:
		step.call()


func _tick(semitones: float) -> void:
	if not _is_skipping and Time.get_ticks_msec() - _last_tick >= tick_time * 1000.0:
		_last_tick = Time.get_ticks_msec()
		Sound.play(&"count", semitones)
