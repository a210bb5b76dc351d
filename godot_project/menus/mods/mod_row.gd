class_name ModRow
extends HBoxContainer
## One mod in the list, with its switch and its arrows.

signal selected(file: String)
signal switched(file: String, on: bool)
signal shifted(file: String, places: int)

var mod: ModView

@onready var switch: Button = %Switch
@onready var card: Button = %Card
@onready var up: Button = %Up
@onready var down: Button = %Down
@onready var _title: Label = %Title
@onready var _sign: Icon = %Sign


func _ready() -> void:
	card.pressed.connect(_select)
	for button: Button in [switch, card, up, down]:
		button.focus_entered.connect(_select)


func show_mod(shown: ModView, is_first: bool, is_last: bool) -> void:
	mod = shown
	_title.text = mod.title
	card.accessibility_name = mod.title
	Art.tint(_title, "harm" if not mod.faults.is_empty() else "plain" if mod.on else "quiet")
	switch.text = "mods.on" if mod.on else "mods.off"
	switch.theme_type_variation = &"PrimaryButton" if mod.on else &""
	switch.disabled = mod.given
	_sign.key = _sign_of(mod)
	_allow(up, not (is_first or mod.given))
	_allow(down, not (is_last or mod.given))


## The focus follows a mod that has moved, so that the next press moves it on.
func focus_arrow(places: int) -> void:
	var arrow: Button = up if places < 0 else down
	Focus.give(card if arrow.disabled else arrow)


func _sign_of(shown: ModView) -> String:
	if not shown.faults.is_empty():
		return "ui.fault"
	if not shown.warnings.is_empty():
		return "ui.warning"
	if not shown.clashes.is_empty():
		return "ui.mods"
	return "ui.tick" if shown.on else ""


func _allow(arrow: Button, allowed: bool) -> void:
	arrow.disabled = not allowed
	arrow.modulate.a = 1.0 if allowed else 0.25


func _select() -> void:
	card.set_pressed_no_signal(true)
	selected.emit(mod.file)


func _on_switch_pressed() -> void:
	switched.emit(mod.file, not mod.on)


func _shift(places: int) -> void:
	shifted.emit(mod.file, places)
