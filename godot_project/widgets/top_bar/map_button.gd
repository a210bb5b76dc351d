class_name MapButton
extends Button
## Opens the map over its screen. The map itself has none, nor has a lesson, a trial or a replay,
## whose screens stand within another.

var _screen: Screen


func _ready() -> void:
	var screens: Array[Screen] = []
	var above: Node = get_parent()
	while above != null:
		if above is Screen:
			screens.append(above)
		above = above.get_parent()
	visible = screens.size() == 1 and screens[0] is not MapScreen
	_screen = screens[0] if visible else null
	set_process_unhandled_input(visible)
	Device.changed.connect(_name_its_key)
	Preferences.changed.connect(_name_its_key)
	_name_its_key()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"map"):
		accept_event()
		_open()


func _name_its_key() -> void:
	Tips.attach(self, [Tip.new("ui.map", Bindings.prompt(&"map.open"), "")])


func _open() -> void:
	if _screen.is_at_rest():
		MapMenu.open(_screen, _screen.adventure)
