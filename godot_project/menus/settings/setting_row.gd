class_name SettingRow
extends HBoxContainer
## One setting. Its button steps through the values; without values it is a slider from 0 to 100.

signal changed

## A member of [PlayerSettings]. Its strings are `settings.<member>` and, if there is one,
## `settings.<member>_tip`.
@export var setting: StringName = &"fullscreen"
@export var icon: String = "ui.menu"
## Each value, by the translation key or the figure that stands for it.
@export var values: Dictionary[String, Variant] = {}

@onready var button: Button = $Button
@onready var slider: HSlider = $Slider


func _ready() -> void:
	var caption: String = "settings.%s" % setting
	($Icon as Icon).key = icon
	($Caption as Label).text = caption
	button.accessibility_name = caption
	slider.accessibility_name = caption
	if tr(caption + "_tip") != caption + "_tip":
		tooltip_text = caption + "_tip"
	button.visible = not values.is_empty()
	slider.visible = values.is_empty()
	_show()


func _current() -> Variant:
	# An unset language stands for the system's.
	if setting == &"language":
		return TranslationServer.get_locale()
	return Preferences.settings.get(setting)


func _show() -> void:
	var current: Variant = _current()
	if values.is_empty():
		var level: int = current
		slider.set_value_no_signal(level)
	else:
		var found: Variant = values.find_key(current)
		button.text = str(found if found != null else current)


func _choose(value: Variant) -> void:
	Preferences.settings.set(setting, value)
	changed.emit()
	_show()


func _on_button_pressed() -> void:
	var choices: Array = values.values()
	_choose(choices[(choices.find(_current()) + 1) % choices.size()])


func _on_slider_value_changed(value: float) -> void:
	_choose(roundi(value))
	Sound.play(&"coin")
