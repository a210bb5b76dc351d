class_name SettingsMenu
extends Modal
## Each change applies at once, and is kept.

## The settlement's speeds, in percent, that the button steps through.
@export var speeds: PackedInt32Array = [100, 150, 250, 1000]

var _settings: PlayerSettings = Preferences.settings

@onready var _sound: HSlider = %Sound
@onready var _music: HSlider = %Music
@onready var _speed: Button = %Speed
@onready var _fullscreen: Button = %Fullscreen
@onready var _guess_free: Button = %GuessFree
@onready var _problem: Label = %Problem


func _ready() -> void:
	super()
	_sound.set_value_no_signal(_settings.sound_volume)
	_music.set_value_no_signal(_settings.music_volume)
	_show()


func _show() -> void:
	_speed.text = "×%s" % String.num(Preferences.animation_speed()).trim_suffix(".0")
	_fullscreen.text = "menu.on" if _settings.fullscreen else "menu.off"
	_guess_free.text = "menu.on" if _settings.guess_free else "menu.off"


func _keep() -> void:
	Preferences.apply()
	_problem.text = _settings.save()
	_problem.visible = not _problem.text.is_empty()
	_show()


func _on_language_pressed() -> void:
	_settings.language = "en" if TranslationServer.get_locale() == "zh_CN" else "zh_CN"
	_keep()


func _on_sound_value_changed(value: float) -> void:
	_settings.sound_volume = roundi(value)
	_keep()
	Sound.play(&"coin")


func _on_music_value_changed(value: float) -> void:
	_settings.music_volume = roundi(value)
	_keep()


func _on_speed_pressed() -> void:
	_settings.animation_speed = speeds[(speeds.find(_settings.animation_speed) + 1) % speeds.size()]
	_keep()


func _on_fullscreen_pressed() -> void:
	_settings.fullscreen = not _settings.fullscreen
	_keep()


func _on_guess_free_pressed() -> void:
	_settings.guess_free = not _settings.guess_free
	_keep()
