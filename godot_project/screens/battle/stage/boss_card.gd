class_name BossCard
extends Control
## A boss's name, written across the stage as it enters. The board takes input meanwhile.

@onready var _name: Label = %Name
@onready var _player: AnimationPlayer = $AnimationPlayer


func announce(title: String) -> void:
	_name.text = title
	_player.play(&"enter" if Preferences.lively() else &"fade", -1.0, Preferences.animation_speed())
	_player.advance(0.0)


func dismiss() -> void:
	_player.stop()
	hide()
