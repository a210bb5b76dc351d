class_name SettingsMenu
extends Modal
## Each change applies at once, and is kept.

@export var controls_scene: PackedScene

@onready var _problem: Label = %Problem


func _on_row_changed() -> void:
	_problem.text = Preferences.keep()
	_problem.visible = not _problem.text.is_empty()


func _on_controls_pressed() -> void:
	(controls_scene.instantiate() as Modal).open_over(self)
