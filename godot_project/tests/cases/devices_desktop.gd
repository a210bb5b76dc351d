extends "res://tests/support/case.gd"
## Keyboard layouts, the window's size and the frame limit.

const FILE = "user://settings.json"
const AZERTY = {
	KEY_Q: KEY_A, KEY_A: KEY_Q, KEY_W: KEY_Z, KEY_Z: KEY_W, KEY_SEMICOLON: KEY_M, KEY_M: KEY_COMMA
}


func _exit_tree():
	KeyLayout.assumed.clear()


func test_keys_keep_their_places_and_show_their_local_names():
	await _battle_on_azerty({})
	var grid = main.screen.chamber.grid
	point_at(tile(3, 3))
	for key in [KEY_Z, KEY_Q, KEY_W, KEY_A]:
		await _type(key)
	check_equal(grid.cursor, Vector2i(2, 2), "the cursor after Z and Q, and the idle W and A")
	check_equal(Bindings.fill("{ui_up}{ui_left}{ui_down}{ui_right}"), "ZQSD", "their names")


func test_a_key_that_the_first_release_kept_is_the_same_key():
	await _battle_on_azerty({"end_round.key": KEY_Z, "hint.key": KEY_M, "flag.key": KEY_C})
	var names = [&"end_round", &"hint", &"flag"].map(Bindings.label.bind(false))
	check_equal(names, ["Z", "M", "C"], "their names")
	var places = Bindings.USUAL.keys().map(Bindings.code.bind(false))
	check(places.all(func(place): return places.count(place) == 1), "no key has two uses")
	Bindings.rebind(&"note", false, KEY_J)
	Preferences.keep()
	Preferences.settings = PlayerSettings.open(FILE)
	Preferences.apply()
	places[Bindings.USUAL.keys().find(&"note")] = KEY_J
	check_equal(Bindings.USUAL.keys().map(Bindings.code.bind(false)), places, "after a change")
	await _type(KEY_Z)
	check_equal(main.screen.battle.view().phase, "items", "the phase after Z")


func test_a_new_key_is_bound_by_its_place_and_never_by_an_echo():
	await _battle_on_azerty({})
	await press_key(KEY_ESCAPE)
	await click(named("Settings"))
	await click(named("Controls"))
	var row = modal().rows.get_child(Bindings.USUAL.keys().find(&"flag"))
	await click(row.key_button)
	await _type(KEY_SPACE, true)
	await _type(KEY_A)
	check_equal(row.key_button.text, "A", "its name")
	check_equal(PlayerSettings.open(FILE).binding("flag.place", 0), KEY_Q, "the file")


func test_the_window_is_sized_by_its_screen():
	var sizes = {
		Vector2i(3840, 2160): Vector2i(3072, 1728),
		Vector2i(3440, 1440): Vector2i(2048, 1152),
		Vector2i(1440, 900): Vector2i(1280, 720),
		Vector2i(1280, 800): Vector2i(1280, 800),
		Vector2i(1024, 600): Vector2i(1024, 600),
	}
	var window = get_window()
	for screen in sizes:
		window.size = WindowSize.DRAWN
		WindowSize.fit(window, Rect2i(Vector2i.ZERO, screen))
		check_equal(window.size, sizes[screen], "on %s" % screen)
	window.size = Vector2i(120, 80)
	WindowSize.fit(window, Rect2i(0, 0, 3840, 2160))
	check_equal(window.size, WindowSize.LEAST, "a chosen size is only kept from being too small")
	window.min_size = Vector2i.ZERO


func test_the_window_opens_as_it_was_left_if_that_fits_the_screen():
	var window = get_window()
	var settings = PlayerSettings.open("user://window.json")
	for row in [
		[WindowSize.DRAWN, Window.MODE_WINDOWED, false, false],
		[Vector2i(1500, 900), Window.MODE_WINDOWED, true, false],
		[Vector2i(1920, 1080), Window.MODE_FULLSCREEN, false, false],
		[Vector2i(1920, 1040), Window.MODE_MAXIMIZED, true, true],
	]:
		var is_new = WindowSize.note(row[0], row[1], WindowSize.DRAWN, settings)
		check_equal([is_new, settings.maximised], row.slice(2), "left in mode %d" % row[1])
	settings.save()
	var left_at = PlayerSettings.open("user://window.json").window_size
	for row in [
		[left_at, Vector2i(1920, 1080), Vector2i(1500, 900)],
		[left_at, Vector2i(1280, 800), Vector2i(1280, 800)],
		[Vector2i(-5, 90000), Vector2i(1920, 1080), Vector2i(1536, 864)],
	]:
		window.size = WindowSize.DRAWN
		WindowSize.fit(window, Rect2i(Vector2i.ZERO, row[1]), row[0])
		check_equal(window.size, row[2], "left at %s, on %s" % row.slice(0, 2))
	window.min_size = Vector2i.ZERO


func test_a_frame_limit_outlasts_a_change_of_focus():
	for limits in [[10, 10], [60, Preferences.IDLE_FPS], [0, Preferences.IDLE_FPS]]:
		Engine.max_fps = limits[0]
		Preferences.notification(NOTIFICATION_APPLICATION_FOCUS_IN)
		for time in 2:
			Preferences.notification(NOTIFICATION_APPLICATION_FOCUS_OUT)
		check_equal(Engine.max_fps, limits[1], "without the focus")
		Preferences.notification(NOTIFICATION_APPLICATION_FOCUS_IN)
		check_equal(Engine.max_fps, limits[0], "with it again")


func _battle_on_azerty(bindings):
	KeyLayout.assumed.assign(AZERTY)
	var kept = {"language": "en", "tips": false, "bindings": bindings}
	FileAccess.open(FILE, FileAccess.WRITE).store_string(JSON.stringify(kept))
	Preferences.settings = PlayerSettings.open(FILE)
	Preferences.apply()
	await launch_sample("battle")


func _type(key, echo = false):
	for pressed in [true, false]:
		var event = InputEventKey.new()
		event.keycode = key
		event.physical_keycode = AZERTY.find_key(key) if key in AZERTY.values() else key
		event.pressed = pressed
		event.echo = echo and pressed
		send(event)
	await settled()
