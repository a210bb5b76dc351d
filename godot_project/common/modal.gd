class_name Modal
extends Control
## A menu or dialog over a screen, which is frozen meanwhile and gets its focus back afterwards.

signal closed

## Over the numbers and sparks that a screen raises above its own controls.
const Z_INDEX: int = 10

var _beneath: Control
var _focus_before: Control


func _ready() -> void:
	if get_tree().current_scene == self:
		focus_first.call_deferred()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_cancel") or event.is_action_pressed(&"menu"):
		accept_event()
		close()


func open_over(beneath: Control) -> void:
	z_index = Z_INDEX
	_beneath = beneath
	_focus_before = beneath.get_viewport().gui_get_focus_owner()
	beneath.process_mode = Node.PROCESS_MODE_DISABLED
	beneath.focus_behavior_recursive = Control.FOCUS_BEHAVIOR_DISABLED
	beneath.add_sibling(self)
	get_parent().move_child(self, -1)
	focus_first()


func focus_first() -> void:
	Focus.first_in(self)


func close() -> void:
	if is_instance_valid(_beneath):
		_beneath.process_mode = Node.PROCESS_MODE_INHERIT
		_beneath.focus_behavior_recursive = Control.FOCUS_BEHAVIOR_INHERITED
		if is_instance_valid(_focus_before) and _focus_before.is_visible_in_tree():
			Focus.give(_focus_before)
		else:
			Focus.first_in(_beneath)
	hide()
	queue_free()
	closed.emit()
