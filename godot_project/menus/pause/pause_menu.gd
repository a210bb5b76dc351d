class_name PauseMenu
extends Modal
## The menu of an adventure under way.

## The player wants the title screen.
signal left
signal abandoned

@export var help_scene: PackedScene
@export var settings_scene: PackedScene

var adventure: Adventure

@onready var _seed: Label = %Seed
@onready var _leave: Button = %Leave
@onready var _abandon: Button = %Abandon


func _ready() -> void:
	super()
	if adventure == null:
		adventure = Adventure.sample("map")
	_seed.text = adventure.view().seed
	_abandon.visible = adventure.is_under_way()
	if adventure.is_saving_failing() or adventure.is_saving_off():
		_leave.text = &"pause.leave_unsaved"


func _on_explorer_pressed() -> void:
	ExplorerSheet.open(self, adventure)


func _on_codex_pressed() -> void:
	CodexMenu.open(self, adventure)


func _on_help_pressed() -> void:
	(help_scene.instantiate() as Modal).open_over(self)


func _on_settings_pressed() -> void:
	(settings_scene.instantiate() as Modal).open_over(self)


func _on_copy_pressed() -> void:
	DisplayServer.clipboard_set(_seed.text)


func _on_leave_pressed() -> void:
	close()
	left.emit()


func _on_abandon_pressed() -> void:
	Dialog.ask(self, &"abandon.title", tr(&"abandon.text"), &"abandon.confirm", _abandon_now)


func _abandon_now() -> void:
	adventure.abandon()
	close()
	abandoned.emit()
