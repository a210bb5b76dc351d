class_name ControlsMenu
extends Modal
## Rebinds keys and pad buttons.

@export var row_scene: PackedScene

## The action that waits for a press; empty for none.
var _listening: StringName = &""
var _on_pad: bool = false

@onready var rows: GridContainer = %Rows
@onready var _status: Label = %Status


func _ready() -> void:
	super()
	Rows.fit(rows, row_scene, Bindings.USUAL.size())
	for index: int in rows.get_child_count():
		var row: BindingRow = rows.get_child(index) as BindingRow
		row.rebind_requested.connect(_listen.bind(Bindings.USUAL.keys()[index]))
	_show(tr(&"bindings.text"), "quiet")


func _input(event: InputEvent) -> void:
	if _listening.is_empty() or not event.is_pressed() or event is InputEventJoypadMotion:
		return
	accept_event()
	if Pad.is_repeat(event):
		return
	var wanted: int = Bindings.NONE
	if event is InputEventKey and not _on_pad:
		wanted = (event as InputEventKey).physical_keycode
	elif event is InputEventJoypadButton and _on_pad:
		wanted = (event as InputEventJoypadButton).button_index
	elif event is InputEventAction and _on_pad:
		# Any direction of the pad, for all are fixed.
		wanted = JOY_BUTTON_DPAD_UP
	if wanted == Bindings.NONE or event.is_action(&"ui_cancel"):
		_show(tr(&"bindings.text"), "quiet")
	elif not Bindings.can_bind(wanted, _on_pad):
		_show(tr(&"bindings.fixed"), "harm")
	else:
		_rebind(wanted)


func _listen(on_pad: bool, action: StringName) -> void:
	var asking: StringName = &"bindings.press_button" if on_pad else &"bindings.press_key"
	_show(tr(asking).format({"action": tr("action.%s" % action)}), "gain")
	_listening = action
	_on_pad = on_pad


func _rebind(wanted: int) -> void:
	var displaced: StringName = Bindings.rebind(_listening, _on_pad, wanted)
	var problem: String = Preferences.keep()
	if not problem.is_empty():
		_show(problem, "harm")
	elif displaced.is_empty():
		_show(tr(&"bindings.text"), "quiet")
	else:
		var now: String = Bindings.label(displaced, _on_pad)
		var facts: Dictionary = {"action": tr("action.%s" % displaced), "binding": now}
		_show(tr(&"bindings.conflict").format(facts), "harm")


func _show(status: String, tone: String) -> void:
	_listening = &""
	_status.text = status
	Art.tint(_status, tone)
	var actions: Array[StringName] = Bindings.USUAL.keys()
	for index: int in actions.size():
		(rows.get_child(index) as BindingRow).show_action(actions[index])


func _on_reset_pressed() -> void:
	Preferences.settings.reset_bindings()
	Preferences.keep()
	_show(tr(&"bindings.text"), "quiet")
