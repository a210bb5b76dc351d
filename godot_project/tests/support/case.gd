extends Node
## What every test stands on: the game, real input events, and checks.

const PAD = {"a": 0, "b": 1, "x": 2, "y": 3, "start": 6, "lb": 9, "rb": 10}
const PAD_ARROWS = {Vector2i.UP: 11, Vector2i.DOWN: 12, Vector2i.LEFT: 13, Vector2i.RIGHT: 14}

var checks = 0
var failures = []
var main


## A new player's machine: no save, default settings, English, a 1280×720 window.
func reset():
	var user = OS.get_user_data_dir()
	# These tests delete saves, so they refuse to run on a real player's folder.
	if OS.get_environment("XDG_DATA_HOME").is_empty():
		OS.crash("Run the tests with `cargo xtask test`, or set XDG_DATA_HOME to an empty folder.")
	for path in load("res://tests/support/files.gd").under(user, []):
		if "/logs/" not in path:
			DirAccess.remove_absolute(path)
	Preferences.settings = PlayerSettings.open("user://settings.json")
	Preferences.settings.language = "en"
	Preferences.apply()
	Tips.pointer_in_use = true
	get_window().size = Vector2i(1280, 720)
	await frames()


func check(holds, what):
	checks += 1
	if not holds:
		failures.append(what)
	return holds


func check_equal(got, wanted, what):
	return check(got == wanted, "%s: got %s, wanted %s" % [what, got, wanted])


func frames(count = 1):
	for frame in count:
		await get_tree().process_frame


func seconds(time):
	await get_tree().create_timer(time).timeout


## Starts the game as a player does, on whatever is saved.
func launch(arguments = []):
	quit_game()
	# A finished step of a test may hold the old game, and so its lock, until the frame ends.
	await frames()
	main = load("res://main/main.tscn").instantiate()
	main.launch = Launch.new(PackedStringArray(arguments))
	add_child(main)
	await settled()


## Starts the game on a sample, which is never saved.
func launch_sample(sample):
	await launch()
	main.adventure = Adventure.sample(sample)
	main.show_adventure()
	await settled()


## With no farewell, as a crash would.
func quit_game():
	if main != null:
		main.free()
		main = null


## Waits until the game takes input again.
func settled():
	await frames(2)
	while not main.gate.is_open() or "gate" in main.screen and not main.screen.gate.is_open():
		if not main.screen.can_process() and main.gate.is_open():
			break
		await frames()


func modal():
	var open = main.get_node("Screens").get_children().filter(func(node): return node is Modal)
	open = open.filter(func(node): return node.visible)
	return open.back() if not open.is_empty() else null


func named(name):
	return (modal() if modal() != null else main.screen).get_node("%" + name)


func focused():
	return get_viewport().gui_get_focus_owner()


func send(event):
	Input.parse_input_event(event)
	Input.flush_buffered_events()


func point_at(control):
	var motion = InputEventMouseMotion.new()
	motion.position = get_viewport().get_final_transform() * control.get_global_rect().get_center()
	motion.global_position = motion.position
	send(motion)
	return motion.position


func mouse_button(control, button, pressed):
	var event = InputEventMouseButton.new()
	event.position = point_at(control)
	event.global_position = event.position
	event.button_index = button
	event.pressed = pressed
	send(event)


## A press and a release within one frame.
func tap(control, button = MOUSE_BUTTON_LEFT):
	mouse_button(control, button, true)
	mouse_button(control, button, false)


func click(control, button = MOUSE_BUTTON_LEFT):
	tap(control, button)
	await settled()


func tap_key(key):
	for pressed in [true, false]:
		var event = InputEventKey.new()
		event.keycode = key
		event.physical_keycode = key
		event.pressed = pressed
		send(event)


func tap_pad(button):
	for pressed in [true, false]:
		var event = InputEventJoypadButton.new()
		event.button_index = PAD.get(button, PAD_ARROWS.get(button))
		event.pressed = pressed
		send(event)


func press_key(key):
	tap_key(key)
	await settled()


func press_pad(button):
	tap_pad(button)
	await settled()


func tile(x, y):
	return main.screen.chamber.grid.tile_at(Vector2i(x, y))
