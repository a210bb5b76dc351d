class_name BossCard
extends Control
## A boss's name, written across the stage as it enters. The board takes input meanwhile.

@onready var _name: Label = %Name
@onready var _player: AnimationPlayer = $AnimationPlayer


## Returns the seconds that it takes.
func announce(title: String) -> float:
	_name.text = title
	_player.play(&"enter" if Preferences.lively() else &"fade", -1.0, Preferences.animation_speed())
	var seconds: float = _player.current_animation_length / Preferences.animation_speed()
	_player.advance(0.0)
	return seconds


func dismiss() -> void:
	_player.stop()
	hide()
