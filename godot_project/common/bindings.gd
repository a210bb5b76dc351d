class_name Bindings
extends Object
## The key and the pad button of each action that a player can rebind. Arrows, Enter, Escape and the
## pad's directions, A, B and Start always work as well, so no binding can lock anyone out.
## A key is bound by its place on the keyboard; see [KeyLayout].

const NONE: int = -1
## Each action's usual key, and usual pad button.
const USUAL: Dictionary[StringName, Vector2i] = {
	&"ui_accept": Vector2i(KEY_SPACE, NONE),
	&"flag": Vector2i(KEY_F, JOY_BUTTON_X),
	&"note": Vector2i(KEY_N, JOY_BUTTON_Y),
	&"end_round": Vector2i(KEY_E, JOY_BUTTON_RIGHT_SHOULDER),
	&"next_target": Vector2i(KEY_T, JOY_BUTTON_LEFT_SHOULDER),
	&"hint": Vector2i(KEY_H, JOY_BUTTON_BACK),
	&"refresh": Vector2i(KEY_R, JOY_BUTTON_LEFT_STICK),
	&"battle_log": Vector2i(KEY_L, JOY_BUTTON_RIGHT_STICK),
	&"ui_up": Vector2i(KEY_W, NONE),
	&"ui_left": Vector2i(KEY_A, NONE),
	&"ui_down": Vector2i(KEY_S, NONE),
	&"ui_right": Vector2i(KEY_D, NONE),
	&"sheet": Vector2i(KEY_C, NONE),
	&"map": Vector2i(KEY_M, NONE),
}
const FIXED_KEYS: Array[int] = [
	KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_ENTER, KEY_KP_ENTER, KEY_ESCAPE, KEY_TAB
]
## What the input map has on the pad for an action with no button to rebind.
const FIXED_ON_PAD: Dictionary[StringName, String] = {
	&"ui_accept": "A", &"sheet": "LT", &"map": "RT", &"menu": "Start"
}
## The pad buttons that can be bound, by their usual names.
const PAD_NAMES: Dictionary[int, String] = {
	JOY_BUTTON_X: "X",
	JOY_BUTTON_Y: "Y",
	JOY_BUTTON_BACK: "Select",
	JOY_BUTTON_LEFT_STICK: "L3",
	JOY_BUTTON_RIGHT_STICK: "R3",
	JOY_BUTTON_LEFT_SHOULDER: "LB",
	JOY_BUTTON_RIGHT_SHOULDER: "RB",
}

static var _places: Dictionary[StringName, int] = {}


## Puts the bindings into the input map, in place of those that it put there before.
static func apply() -> void:
	_read_places()
	for action: StringName in USUAL:
		for event: InputEvent in InputMap.action_get_events(action):
			if event.has_meta(&"rebindable"):
				InputMap.action_erase_event(action, event)
		var key: InputEventKey = InputEventKey.new()
		key.physical_keycode = code(action, false) as Key
		_add(action, key)
		if code(action, true) != NONE:
			var button: InputEventJoypadButton = InputEventJoypadButton.new()
			button.button_index = code(action, true) as JoyButton
			_add(action, button)


static func code(action: StringName, on_pad: bool) -> int:
	var usual: int = USUAL[action][int(on_pad)]
	if not on_pad:
		return _places.get(action, usual)
	var bound: int = Preferences.settings.binding(_name(action, true), usual)
	return bound if usual != NONE and can_bind(bound, true) else usual


static func can_bind(wanted: int, on_pad: bool) -> bool:
	return PAD_NAMES.has(wanted) if on_pad else wanted > 0 and wanted not in FIXED_KEYS


## An action that had this binding gets the old one in exchange, and is returned.
static func rebind(action: StringName, on_pad: bool, wanted: int) -> StringName:
	var displaced: StringName = &""
	for other: StringName in USUAL:
		if other != action and code(other, on_pad) == wanted:
			displaced = other
			Preferences.settings.rebind(_name(other, on_pad), code(action, on_pad))
		elif code(other, on_pad) != USUAL[other][int(on_pad)]:
			# A key that was only worked out must not move because of this one.
			Preferences.settings.rebind(_name(other, on_pad), code(other, on_pad))
	Preferences.settings.rebind(_name(action, on_pad), wanted)
	_read_places()
	return displaced


static func label(action: StringName, on_pad: bool) -> String:
	if on_pad and FIXED_ON_PAD.has(action):
		return FIXED_ON_PAD[action]
	if on_pad:
		return PAD_NAMES.get(code(action, true), "")
	return KeyLayout.name_at(code(action, false))


## Whether it is a press of the right mouse button, or of the flag's key or button.
static func is_flag_press(event: InputEvent) -> bool:
	var click: InputEventMouseButton = event as InputEventMouseButton
	var right_click: bool = click != null and click.button_index == MOUSE_BUTTON_RIGHT
	return event.is_pressed() and (right_click or event.is_action_pressed(&"flag"))


## The string of a key, with its `{action}` placeholders filled for the device in use.
static func prompt(key: StringName) -> String:
	return fill(TranslationServer.translate(key))


static func fill(text: String) -> String:
	var names: Dictionary[StringName, String] = {}
	for action: StringName in USUAL:
		names[action] = label(action, Device.pad_in_use)
	if Device.pointer_in_use:
		names[&"ui_accept"] = TranslationServer.translate(&"mouse.left")
		names[&"flag"] = TranslationServer.translate(&"mouse.right")
	return text.format(names)


## The player's own keys come first. An action whose usual key is one of them gets a spare one.
static func _read_places() -> void:
	_places.clear()
	for action: StringName in USUAL:
		_claim(action, Preferences.settings.binding(_name(action, false), NONE))
	for action: StringName in USUAL:
		# A settings file may have what the key types, and not its place.
		var typed: int = Preferences.settings.binding("%s.key" % action, NONE)
		if can_bind(typed, false):
			_claim(action, KeyLayout.place_of(typed))
	for action: StringName in USUAL:
		_claim(action, USUAL[action].x)
	for action: StringName in USUAL:
		for spare: Vector2i in USUAL.values():
			_claim(action, spare.x)


static func _claim(action: StringName, place: int) -> void:
	if not _places.has(action) and can_bind(place, false) and _places.find_key(place) == null:
		_places[action] = place


static func _name(action: StringName, on_pad: bool) -> String:
	return "%s.%s" % [action, "pad" if on_pad else "place"]


static func _add(action: StringName, event: InputEvent) -> void:
	event.device = -1
	event.set_meta(&"rebindable", true)
	InputMap.action_add_event(action, event)
