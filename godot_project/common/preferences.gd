extends Node
## Applies the player's settings and the fonts. An autoload.

signal changed

## Frames a second while the window is not in use.
const IDLE_FPS: int = 15

var settings: PlayerSettings = PlayerSettings.open("user://settings.json")

var _is_idle: bool = false
## The limit while it is in use, which `--max-fps` sets; 0 for none.
var _busy_fps: int = 0
## The window's size at the start; zero if the game has no window of its own.
var _opened_at: Vector2i = Vector2i.ZERO


## A scene that is built before this would unpack the engine's own font, for nothing.
func _init() -> void:
	Fonts.new().apply()


func _ready() -> void:
	var screen: Rect2i = DisplayServer.screen_get_usable_rect()
	if screen.has_area() and not Engine.is_embedded_in_editor():
		WindowSize.fit(get_window(), screen, settings.window_size)
		_opened_at = get_window().size
		if settings.maximised:
			get_window().mode = Window.MODE_MAXIMIZED
	apply()


func _exit_tree() -> void:
	Art.forget()
	var window: Window = get_window()
	if _opened_at and WindowSize.note(window.size, window.mode, _opened_at, settings):
		settings.save()


func _notification(what: int) -> void:
	if what == NOTIFICATION_APPLICATION_FOCUS_OUT and not _is_idle:
		_is_idle = true
		_busy_fps = Engine.max_fps
		Engine.max_fps = mini(_busy_fps, IDLE_FPS) if _busy_fps > 0 else IDLE_FPS
	elif what == NOTIFICATION_APPLICATION_FOCUS_IN and _is_idle:
		_is_idle = false
		Engine.max_fps = _busy_fps


func apply() -> void:
	var wanted: String = settings.language if settings.language else OS.get_locale()
	var locale: String = "zh_CN" if wanted.begins_with("zh") else "en"
	if TranslationServer.get_locale() != locale:
		TranslationServer.set_locale(locale)
	# Setting the window's own title would add "(DEBUG)" on a debug template.
	DisplayServer.window_set_title.call_deferred(tr(&"game.title"))
	get_window().content_scale_factor = minf(settings.interface_scale / 100.0, 1.0)
	TextSize.set_percent(settings.interface_scale)
	Art.palette = "Palette%s" % settings.palette
	Bindings.apply()
	_set_volume(&"Master", settings.master_volume)
	_set_volume(&"Sound", settings.sound_volume)
	_set_volume(&"Music", settings.music_volume)
	if settings.fullscreen != (get_window().mode == Window.MODE_FULLSCREEN):
		get_window().mode = Window.MODE_FULLSCREEN if settings.fullscreen else Window.MODE_WINDOWED


## Applies and writes the settings. Returns why they could not be written, or an empty string.
func keep() -> String:
	apply()
	changed.emit()
	return settings.save()


## The save of a profile slot.
func slot_path(slot: int) -> String:
	return "user://slot-%d.json" % slot


## Whether a one-time tip is wanted and unseen. From now on it counts as seen.
func take_tip(topic: String) -> bool:
	var is_due: bool = settings.tips and settings.see_tip(topic)
	if is_due:
		settings.save()
	return is_due


## Whether shakes, flashes and flying things are wanted.
func lively() -> bool:
	return not settings.reduced_motion


## How much faster than normal the settlement plays.
func animation_speed() -> float:
	return settings.animation_speed / 100.0


func _set_volume(bus: StringName, percent: int) -> void:
	AudioServer.set_bus_volume_linear(AudioServer.get_bus_index(bus), percent / 100.0)
