extends "res://tests/support/hands.gd"
## The pad as a real one reports: many times in a push, for as long as it is held, to any window.

const Recordings = preload("res://tests/support/recordings.gd")
const SHORT = "sapper-novice-died"
const PUSH = [0.3, 0.6, 0.8, 1.0]


func test_it_does_nothing_while_another_window_has_the_focus():
	var grid = await _board_at(Vector2i(3, 3))
	await press_key(KEY_SHIFT)
	var turns = main.adventure.view().record.turns
	_focus(false)
	for button in ["rb", "a", "x", "start", Vector2i.LEFT]:
		await press_pad(button)
	pad_axis(JOY_AXIS_TRIGGER_LEFT, [1.0, 0.0])
	await _flick(JOY_AXIS_LEFT_X)
	_focus(true)
	await frames(2)
	check_equal(main.adventure.view().record.turns, turns, "turns")
	check_equal(grid.cursor, Vector2i(3, 3), "the cursor")
	check(modal() == null and not Device.pad_in_use, "nothing opened, and the prompts stayed")
	await press_pad("rb")
	check(main.adventure.view().record.turns > turns, "it works again")


func test_what_is_held_across_a_change_of_focus_is_let_go():
	var grid = await _board_at(Vector2i(1, 1))
	pad_button(Vector2i.RIGHT, true)
	_focus(false)
	pad_axis(JOY_AXIS_LEFT_Y, PUSH)
	pad_axis(JOY_AXIS_TRIGGER_LEFT, [0.9])
	_focus(true)
	pad_axis(JOY_AXIS_LEFT_Y, [0.9])
	pad_axis(JOY_AXIS_TRIGGER_LEFT, [1.0, 0.0])
	await seconds(1.0)
	check_equal(grid.cursor, Vector2i(2, 1), "the cursor")
	check(modal() == null, "the trigger opened nothing")
	pad_button(Vector2i.RIGHT, false)
	await _lean(Vector2.ZERO)
	await _flick(JOY_AXIS_LEFT_Y)
	check_equal(grid.cursor, Vector2i(2, 2), "the cursor after a new push")
	Focus.give(main.screen.end_button)
	var turns = main.adventure.view().record.turns
	pad_button("a", true)
	_focus(false)
	_focus(true)
	pad_button("a", false)
	await settled()
	check_equal(main.adventure.view().record.turns, turns, "turns after the release")
	await press_pad("a")
	check(main.adventure.view().record.turns > turns, "the next press counts")


func test_one_push_is_one_step_on_the_board():
	var grid = await _board_at(Vector2i(1, 1))
	await _flick(JOY_AXIS_LEFT_X)
	check_equal(grid.cursor, Vector2i(2, 1), "four reports in a frame")
	pad_axis(JOY_AXIS_LEFT_X, PUSH + [0.0])
	await frames(2)
	check_equal(grid.cursor, Vector2i(3, 1), "there and back in a frame")
	for depth in [0.6, 0.45, 0.6, 0.4, 0.7, 0.0, -0.4, 0.0]:
		await _lean(Vector2(depth, 0.0))
	check_equal(grid.cursor, Vector2i(4, 1), "a tremble, and a spring back")
	for lean in [Vector2(0.65, 0.75), Vector2(0.75, 0.65), Vector2.ZERO]:
		await _lean(lean)
	check_equal(grid.cursor, Vector2i(4, 2), "a diagonal")
	for lean in [Vector2.LEFT, Vector2(-0.7, 0.7), Vector2.DOWN, Vector2.ZERO]:
		await _lean(lean)
	check_equal(grid.cursor, Vector2i(3, 3), "a roll from left to down")
	for report in 3:
		await _lean(Vector2.LEFT)
		pad_axis(JOY_AXIS_LEFT_X, [0.02], 1)
		await frames(2)
	await _lean(Vector2.ZERO)
	check_equal(grid.cursor, Vector2i(2, 3), "beside a second pad at rest")


func test_one_push_is_one_step_in_a_menu_and_on_the_map():
	await launch()
	var next = focused().find_valid_focus_neighbor(SIDE_BOTTOM)
	await _flick(JOY_AXIS_LEFT_Y)
	check(focused() == next and next.has_focus(true), "the title's next button, with its ring")
	await launch_sample("map")
	var from = focused()
	for way in SIDES:
		Focus.give(from)
		await press_pad(way)
		next = focused()
		Focus.give(from)
		for depth in PUSH:
			pad_axis(JOY_AXIS_LEFT_X if way.x else JOY_AXIS_LEFT_Y, [depth * (way.x + way.y)])
		await frames(2)
		await _lean(Vector2.ZERO)
		check_equal(focused(), next, "the room towards %s" % way)


func test_a_held_direction_waits_repeats_and_stops_at_the_edge():
	var grid = await _board_at(Vector2i(0, 1))
	pad_button(Vector2i.RIGHT, true)
	await seconds(Device.pad.repeat_delay - 0.1)
	check_equal(grid.cursor.x, 1, "before the delay")
	await seconds(0.1 + 1.7 / Device.pad.repeat_rate)
	check_equal(grid.cursor.x, 3, "after two repeats")
	pad_button(Vector2i.RIGHT, false)
	await seconds(1.0)
	check_equal(grid.cursor.x, 3, "once let go")
	await _lean(Vector2.RIGHT)
	await seconds(2.0)
	check_equal(grid.cursor.x, grid.marks.cells.x - 1, "by the stick, at the edge")
	await _lean(Vector2.ZERO)
	await _flick(JOY_AXIS_LEFT_X)
	check(focused() != grid, "a new push leaves the board")


func test_a_held_direction_repeats_in_a_list_a_slider_and_a_text():
	await launch()
	var goal = focused()
	for step in 3:
		goal = goal.find_valid_focus_neighbor(SIDE_BOTTOM)
	await _hold_for_three_steps(Vector2i.DOWN)
	check_equal(focused(), goal, "the title's button")
	await click(named("Settings"))
	var slider = modal().find_children("*", "HSlider", true, false).filter(_is_shown)[0]
	var before = slider.value
	Focus.give(slider)
	await _hold_for_three_steps(Vector2i.LEFT)
	check_equal(slider.value, before - 3 * slider.step, "the slider")
	await press_pad("b")
	await click(named("Credits"))
	var page = modal().find_children("*", "ScrollContainer", true, false)[0]
	await _hold_for_three_steps(Vector2i.DOWN)
	check_equal(page.scroll_vertical, 3 * page.step, "the credits")


func test_a_held_direction_repeats_on_the_seek_bar():
	await launch(["--replay", Recordings.released(SHORT)])
	await press_pad("x")
	main.screen.seek(0)
	await press_pad(Vector2i.UP)
	Focus.give(named("Seek"))
	var start = main.screen.playback.position
	await _hold_for_three_steps(Vector2i.RIGHT)
	check_equal(main.screen.playback.position, start + 3, "the step")


func test_a_held_direction_keeps_its_pace_while_time_runs_fast():
	var grid = await _board_at(Vector2i(0, 1))
	Engine.time_scale = 8.0
	await _hold_for_three_steps(Vector2i.RIGHT)
	Engine.time_scale = 1.0
	check_equal(grid.cursor.x, 3, "the cursor")


func test_an_unplugged_pad_stops_repeating():
	var grid = await _board_at(Vector2i(0, 1))
	await _lean(Vector2.RIGHT)
	Input.joy_connection_changed.emit(0, false)
	await seconds(1.0)
	check_equal(grid.cursor.x, 1, "the cursor")


func test_no_other_button_repeats():
	var grid = await _board_at(Vector2i(5, 1))
	var presses = []
	grid.cell_pressed.connect(func(_cell, intent): presses.append(intent))
	for button in ["y", "a"]:
		pad_button(button, true)
		await seconds(1.0)
		pad_button(button, false)
	check_equal(presses, [BoardGrid.Intent.NOTE, BoardGrid.Intent.DIG], "the presses")


func test_one_pull_of_a_trigger_opens_and_the_next_closes():
	await launch_sample("battle")
	for trigger in [JOY_AXIS_TRIGGER_LEFT, JOY_AXIS_TRIGGER_RIGHT]:
		for opens in [true, false]:
			pad_axis(trigger, PUSH + [0.5, 0.7, 0.0])
			await settled()
			check_equal(modal() != null, opens, "whether trigger %d left a menu open" % trigger)


func test_the_right_stick_explains_all_on_show_and_leaves_the_cursor():
	var grid = await _board_at(Vector2i(3, 3))
	await _look(Vector2i.RIGHT)
	await seconds(Tips.delay + 0.1)
	check(Tips.gaze.at() != null and Tips.panel.visible, "a tooltip shows")
	check(focused() == grid and grid.cursor == Vector2i(3, 3), "the cursor stays")
	await press_pad(Vector2i.LEFT)
	check(Tips.gaze.at() == null and grid.cursor == Vector2i(2, 3), "a step ends it")
	for sample in ["twenty_relics", "camp", "map_draughts", "late_death"]:
		await launch_sample(sample)
		await seconds(3.0)
		var reached = _all_looked_at().keys()
		for sight in Tips.sights():
			check(sight in reached, "%s: %s is not reached" % [sample, sight.get_path()])


func test_the_right_stick_defines_keywords_that_take_no_focus():
	await launch()
	await use(named("New"))
	await _look(Vector2i.UP)
	var details = modal().find_child("Details")
	for way in _all_looked_at()[details]:
		await _look(way)
	await seconds(Tips.delay + 0.1)
	check_equal(defined(), ["Healing Draught", "Rope"], "what is defined")


func test_a_field_opens_the_keyboard_and_the_mods_give_the_focus_back():
	device = "pad"
	await launch()
	await use(named("Mods"))
	await press_pad("b")
	check_equal(focused(), named("Mods"), "the focus")
	await use(named("New"))
	await use(named("Seed"))
	check(modal() is ScreenKeyboard, "the keyboard is open")


func test_buttons_name_their_pad_buttons_and_nothing_asks_for_a_click():
	await launch_sample("battle")
	check_equal(_hints(), [], "by mouse")
	Bindings.rebind(&"hint", true, JOY_BUTTON_Y)
	Preferences.keep()
	await press_pad(Vector2i.LEFT)
	check_equal(_hints(), ["LT", "RT", "Start", "L3", "Select", "Y", "R3", "RB"], "by pad")
	main.screen.end_button.show_busy()
	check("A: skip" in words_in(main.screen.end_button), "how to skip a clash")
	await press_pad("start")
	check_equal(_hints(), [], "under a menu")


func test_the_frames_of_a_hint_do_not_hide_the_cursor():
	var grid = await _board_at(Vector2i(3, 3))
	await press_pad("back")
	var cell = grid.marks.advice.cell
	point_at(grid.tile_at(cell))
	check(grid.marks.cursor_rect().size > grid.marks.rect_of(cell).size, "it stands outside")


func test_tooltips_follow_a_change_from_the_mouse_to_the_pad():
	for sample in ["full_bag", "stall", "overflow"]:
		await launch_sample(sample)
		point_at(main.screen)
		check("click" in _all_tips() and "sheet (C)" in _all_tips(), "%s by mouse" % sample)
		await _look(Vector2i.UP)
		check("click" not in _all_tips() and "sheet (LT)" in _all_tips(), "%s by pad" % sample)


func _all_tips():
	var said = ""
	for sight in Tips.sights():
		for tip in sight.get_meta(Tips.META, []):
			said += tip.title + tip.rules()
	return said


func _hints():
	var hints = main.screen.find_children("*", "PadHint", true, false)
	return hints.filter(_is_shown).map(func(hint): return hint.text)


func _look(way):
	pad_axis(JOY_AXIS_RIGHT_X if way.x else JOY_AXIS_RIGHT_Y, [way.x + way.y, 0.0])
	await frames(2)


## The pushes that lead to each sight, from where the gaze is.
func _all_looked_at():
	var sights = Tips.sights()
	var first = Tips.gaze.at() if Tips.gaze.at() != null else focused()
	var ways = {first: []}
	var queue = [first]
	while not queue.is_empty():
		var from = queue.pop_front()
		for way in SIDES:
			var gaze = Gaze.new()
			gaze.move(way, sights, from)
			if gaze.at() != null and not ways.has(gaze.at()):
				ways[gaze.at()] = ways[from] + [way]
				queue.append(gaze.at())
	return ways


func _board_at(cell):
	await launch_sample("battle")
	var grid = main.screen.chamber.grid
	point_at(grid.tile_at(cell))
	return grid


func _focus(has_it):
	var what = NOTIFICATION_APPLICATION_FOCUS_IN if has_it else NOTIFICATION_APPLICATION_FOCUS_OUT
	get_tree().root.propagate_notification(what)


func _flick(axis):
	pad_axis(axis, PUSH)
	await frames(2)
	await _lean(Vector2.ZERO)


func _lean(lean):
	pad_axis(JOY_AXIS_LEFT_X, [lean.x])
	pad_axis(JOY_AXIS_LEFT_Y, [lean.y])
	await frames(2)


func _hold_for_three_steps(way):
	pad_button(way, true)
	var time = Device.pad.repeat_delay + 1.7 / Device.pad.repeat_rate
	await seconds(time * Engine.time_scale)
	pad_button(way, false)


func _is_shown(control):
	return control.is_visible_in_tree()
