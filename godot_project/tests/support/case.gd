extends "res://tests/support/events.gd"
## What every test stands on: the game, and checks.

var checks = 0
var failures = []
var main

var _heard = []


## A new player's machine: no save, English, a 1280×720 window, and no one-time tips.
func reset():
	await reset_saves()
	Preferences.settings = PlayerSettings.open("user://settings.json")
	Preferences.settings.language = "en"
	Preferences.settings.tips = false
	Preferences.apply()
	Device.pointer_in_use = true
	Device.pad_in_use = false
	get_window().size = Vector2i(1280, 720)
	await frames()


func reset_saves():
	quit_game()
	await frames()
	var user = OS.get_user_data_dir()
	# These tests delete saves, so they refuse to run on a real player's folder.
	var isolated = OS.get_environment("XDG_DATA_HOME").simplify_path()
	if isolated.is_empty() or not user.simplify_path().begins_with(isolated):
		OS.crash("Run the tests with `cargo xtask test`, which gives them an empty user folder.")
	for path in load("res://tests/support/files.gd").under(user, []):
		if "/logs/" not in path:
			DirAccess.remove_absolute(path)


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
	while not main.gate.is_open() or not _top_is_at_rest():
		await frames()


## The screen that takes the input: in the tutorial or a trial, its battle.
func playing():
	var hosts_one = main.screen is Tutorial or main.screen is TrialScreen
	return main.screen.battle_screen if hosts_one else main.screen


func modal():
	var layers = main.get_node("Screens").get_children() + playing().get_parent().get_children()
	var open = layers.filter(func(node): return node is Modal and node.visible)
	return open.back() if not open.is_empty() else null


func named(name):
	return (modal() if modal() != null else main.screen).get_node("%" + name)


func focused():
	return get_viewport().gui_get_focus_owner()


func click(control, button = MOUSE_BUTTON_LEFT):
	tap(control, button)
	await settled()


func press_key(key):
	tap_key(key)
	await settled()


func press_pad(button):
	tap_pad(button)
	await settled()


## The sounds that are played from now on, until the next call.
func listen():
	if not Sound.played.is_connected(_hear):
		Sound.played.connect(_hear)
	_heard = []
	return _heard


func tile(x, y):
	return playing().chamber.grid.tile_at(Vector2i(x, y))


func _hear(effect):
	_heard.append(effect)


func _top_is_at_rest():
	if modal() == null:
		return playing().is_at_rest()
	return not modal().has_node("Gate") or modal().get_node("Gate").is_open()
