extends "res://tests/support/hands.gd"
## The pad as a real one reports: many times in a push, for as long as it is held, to any window.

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
	await seconds(Device.pad.repeat_delay + 1.7 / Device.pad.repeat_rate)
	pad_button(way, false)


func _is_shown(control):
	return control.is_visible_in_tree()
