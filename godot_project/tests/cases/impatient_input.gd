extends "res://tests/support/case.gd"
## Clicks that come too fast, or in the wrong place.


func test_mashing_through_a_settlement_runs_one_and_spends_nothing():
	await launch_sample("battle")
	await click(main.screen.end_button)
	tap(main.screen.end_button)
	await _mash(300)
	var view = main.screen.battle.view()
	check_equal([view.round, view.ap, view.phase], [2, 8, "dig"], "round, AP and phase")
	check_equal(main.adventure.view().record.rounds, 1, "settlements")


func test_mashing_through_a_victory_pays_once_and_takes_no_ware():
	await launch_sample("big_blow")
	tap(tile(4, 3))
	await _mash(400)
	check(main.screen is BattleScreen, "the solution is still on show")
	check_equal(main.adventure.view().record.battles_won, 1, "battles won")
	check_equal(main.adventure.view().screen, "reward", "the screen in the rules")


func test_a_double_click_on_end_round_does_not_close_the_item_window():
	await launch_sample("battle")
	tap(main.screen.end_button)
	await seconds(0.12)
	await click(main.screen.end_button)
	check_equal(main.screen.battle.view().phase, "items", "the phase")


func test_a_double_click_on_end_round_spends_nothing_of_the_next_round():
	Preferences.settings.animation_speed = 1000
	await launch_sample("nearly_flawless")
	tap(main.screen.end_button)
	await seconds(0.2)
	await click(main.screen.end_button)
	var view = main.screen.battle.view()
	check_equal([view.round, view.ap], [2, 8], "round and AP")


func test_a_click_after_the_eighth_ap_spends_nothing_of_the_next_round():
	await launch_sample("nearly_flawless")
	for ap in 9:
		tap(tile(4, 5), MOUSE_BUTTON_RIGHT)
		await seconds(0.1)
	await settled()
	var view = main.screen.battle.view()
	check_equal([view.round, view.ap], [2, 8], "round and AP")


func test_clicks_during_a_walk_pay_each_cell_once():
	await launch_sample("battle")
	var cells = main.adventure.view().record.cells
	for frame in 20:
		tap(tile(3, 6) if frame % 2 == 0 else tile(5, 5))
		await frames()
	check_equal(main.adventure.view().record.cells, cells + 2, "cells opened")
	check_equal(main.screen.battle.view().ap, 1, "AP")


func test_clicks_during_a_walk_on_the_map_enter_one_site():
	await launch_sample("map")
	var before = main.adventure.view()
	var chart = main.screen.chart
	var open = before.map.sites.filter(func(site): return site.open and not site.visited)
	for frame in 8:
		tap(chart.button_at(open[frame % open.size()].cell))
		await frames()
	await settled()
	check_equal(main.adventure.view().torch, before.torch - 1, "torch")


func test_a_click_acts_on_release_and_only_where_it_began():
	await launch_sample("battle")
	mouse_button(tile(3, 6), MOUSE_BUTTON_LEFT, true)
	check_equal(main.screen.battle.view().ap, 3, "AP while the button is down")
	mouse_button(tile(5, 5), MOUSE_BUTTON_LEFT, false)
	check_equal(main.screen.battle.view().ap, 3, "AP after a release elsewhere")


func test_the_corners_are_hit_at_every_window_size():
	for size in [
		Vector2i(1280, 720), Vector2i(1280, 800), Vector2i(3440, 1440), Vector2i(3840, 2160)
	]:
		await launch_sample("battle")
		get_window().size = size
		await seconds(0.6)
		for corner in [Vector2i(0, 0), Vector2i(7, 0), Vector2i(0, 7), Vector2i(7, 7)]:
			await click(tile(corner.x, corner.y), MOUSE_BUTTON_MIDDLE)
			var marks = main.screen.battle.board().view().marks
			check_equal(marks[corner.y * 8 + corner.x], "note_mine", "%s at %s" % [corner, size])


func _mash(count):
	var rows = main.screen.chamber.grid.marks.cells.y
	for frame in count:
		tap(main.screen.end_button)
		tap(tile(3, mini(6, rows - 1)))
		tap(tile(5, 5), MOUSE_BUTTON_RIGHT)
		for key in [KEY_ENTER, KEY_SPACE, KEY_E, KEY_F, KEY_H, KEY_R]:
			tap_key(key)
		tap_pad("a")
		tap_pad("rb")
		await frames()
	await settled()
