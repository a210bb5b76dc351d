extends "res://tests/support/hands.gd"
## Tethers, lanes, finds and quirks, on the board and on the stage.

const DEVICES = ["mouse", "keyboard", "pad"]
## In the sample `tethers`: a safe cell that holds one.
const SAFE_TETHER = Vector2i(1, 6)


func test_a_tether_has_one_badge_on_its_cells_its_intent_and_its_row():
	await launch_sample("three_tethers")
	check_equal(_board().tethers.size(), 3, "tethers")
	for tether in _board().tethers:
		var badge = "ui.tether_%d" % tether.index
		for cell in tether.cells:
			check_equal(_badge_on(cell).key, badge, "on %s" % cell)
			var covers = _mark(cell).get_global_rect().get_center()
			check(_grid().tile_at(cell).get_global_rect().has_point(covers), "it lies on %s" % cell)
		var intent = main.screen.stage.fighter(tether.enemy).intent
		check_equal(intent.figure_of(tether.index).badge.key, badge, "on the intent")
		check_equal(_row(tether.index).get_node("%Damage").badge.key, badge, "on the row")
		check_equal(_row(tether.index).get_node("%State").text, tether.demand, "how to cut it")


func test_cutting_a_tether_strikes_its_blow_through_on_every_device():
	for each in DEVICES:
		device = each
		await launch_sample("tethers")
		var index = main.screen.battle.board().preview(SAFE_TETHER).tether
		var before = _tally().loss.value
		check(not _figure(index).stroke.visible, "it is whole")
		await use_cell(SAFE_TETHER, "accept")
		await seconds(0.3)
		check(_figure(index).stroke.visible, "the intent, by %s" % device)
		check_equal(_row(index).get_node("%State").text, tr("threat.cut"), "the row")
		check(_mark(SAFE_TETHER).get_node("Corner/Slash").visible, "the cell")
		check(not _mark(SAFE_TETHER).get_node("Badge").visible, "the number is clear")
		check(_tally().loss.value < before, "less is lost")


func test_an_intent_shows_what_will_land_once_a_control_weakens_it():
	await launch_sample("three_tethers")
	var before = _figure(0).figure.text
	await click(tile(4, 7), MOUSE_BUTTON_RIGHT)
	var threat = main.screen.battle.forecast().threats.filter(func(it): return it.tether == 0)[0]
	check_equal(_figure(0).figure.text, str(threat.damage), "the intent")
	check(threat.damage < before.to_int(), "it is weaker than %s" % before)


func test_either_and_both_are_told_apart_and_a_worked_cell_is_ticked():
	for pair in [["either_tether", "tether.either"], ["both_tether", "tether.both"]]:
		await launch_sample(pair[0])
		for cell in _board().tethers.filter(func(it): return it.cells.size() > 1)[0].cells:
			var word = _mark(cell).get_node("%Word")
			check(word.is_visible_in_tree() and word.text == pair[1], "%s on %s" % [pair, cell])
	await launch_sample("three_tethers")
	await click(tile(6, 4))
	check(_mark(Vector2i(6, 4)).get_node("Corner/Tick").visible, "the worked cell")
	check(_mark(Vector2i(6, 5)).get_node("Badge").visible, "the other still waits")
	await click(tile(6, 5), MOUSE_BUTTON_RIGHT)
	check(_mark(Vector2i(6, 5)).get_node("Corner/Slash").visible, "a flag cuts it")
	check(not _mark(Vector2i(6, 5)).get_node("Badge").visible, "and is not covered")


func test_a_fuse_loses_a_pip_for_each_ap_until_it_is_spent():
	await launch_sample("three_tethers")
	var tether = _board().tethers.filter(func(it): return it.fuse > 0)[0]
	for left in range(tether.fuse, 0, -1):
		check_equal(_mark(tether.cells[0]).get_node("%Fuse").get_child_count(), left, "pips")
		await click(tile(4, 7), MOUSE_BUTTON_RIGHT)
	check(not _mark(tether.cells[0]).get_node("Tag").visible, "no pip is left")
	check(not _mark(tether.cells[0]).get_node("Badge").visible, "it has withered")
	check_equal(_row(tether.index).get_node("%State").text, tr("threat.spent"), "the row")


func test_a_line_shows_only_while_its_cell_its_enemy_or_its_row_is_pointed_at():
	await launch_sample("tethers")
	await seconds(2.0)
	var lines = main.screen.get_node("TetherLines")
	check(lines.pointed.is_empty() and not lines.is_processing(), "none at rest")
	var index = main.screen.battle.board().preview(SAFE_TETHER).tether
	var enemy = main.screen.stage.fighter(_grid().overlay.tether(index).enemy)
	for control in [_grid().tile_at(SAFE_TETHER), enemy, _row(index)]:
		point_at(control)
		await frames(2)
		check(index in lines.pointed, "under the pointer: %s" % control.name)
		point_at(main.screen.end_button)
		await frames(2)
		check(lines.pointed.is_empty(), "after the pointer: %s" % control.name)
	device = "pad"
	for control in [enemy, _row(index)]:
		_bring_focus_to(control)
		check(index in lines.pointed, "with the focus: %s" % control.name)
		_bring_focus_to(main.screen.end_button)
		check(lines.pointed.is_empty(), "after the focus: %s" % control.name)


func test_a_wrong_flag_gives_its_blow_back_as_it_is_judged():
	await launch_sample("tethers")
	var index = main.screen.battle.board().preview(SAFE_TETHER).tether
	await click(_grid().tile_at(SAFE_TETHER), MOUSE_BUTTON_RIGHT)
	check(_figure(index).stroke.visible, "the forecast takes the flag to be right")
	while main.screen.battle.view().round == 1:
		await settled()
		tap(main.screen.end_button)
	await seconds(0.8)
	check(not main.screen.is_at_rest(), "the clash is playing")
	check(not _figure(index).stroke.visible, "the intent")
	check(not _mark(SAFE_TETHER).get_node("Corner/Slash").visible, "the cell")


func test_walking_out_of_a_lane_is_foreseen_and_then_shown():
	await launch_sample("lane")
	var lane = _board().tethers.filter(func(it): return it.kind == TetherKind.LANE)[0]
	check_equal(_grid().overlay.lane_marks.get_child_count(), 1, "lanes drawn")
	var faces = _board().faces
	var open = range(faces.size()).filter(func(index): return faces[index] == CellFace.NUMBER)
	var width = _board().size.x
	var cells = open.map(func(index): return Vector2i(index % width, index / width))
	var outside = _grid().tile_at(cells.filter(func(cell): return cell not in lane.cells)[0])
	point_at(outside)
	await frames()
	check(named("Forecast").get_node("%WhatIf/Walk").is_visible_in_tree(), "walking is foreseen")
	var promised = _tally().loss.value - _tally().loss.change.text.trim_prefix("−").to_int()
	await click(outside)
	check_equal(_tally().loss.value, promised, "the loss")
	check_equal(_row(lane.index).get_node("%State").text, tr("threat.dodged"), "the row")


func test_a_find_shows_its_amount_makes_way_for_a_flag_and_goes_when_taken():
	await launch_sample("three_tethers")
	for find in _board().finds:
		var amount = _find(find.cell).get_node("%Amount")
		check_equal(_find(find.cell).get_node("%Picture").key, find.thing.icon, "its picture")
		var wanted = "+%d" % find.thing.count if find.thing.count > 1 else ""
		check_equal(amount.text if amount.visible else "", wanted, "its amount")
	check(_mark(Vector2i(2, 2)).get_node("Corner").visible, "a tether shares a cell with one")
	await click(tile(4, 7), MOUSE_BUTTON_RIGHT)
	var claimed = _find(Vector2i(4, 7))
	check(claimed.get_node("Corner").visible and not claimed.get_node("Large").visible, "the flag")
	await click(tile(2, 2))
	check(_find(Vector2i(2, 2)) == null, "it is taken")


func test_a_stir_loses_the_find_on_its_cell():
	await launch_sample("three_tethers")
	var heard = listen()
	await click(tile(4, 7))
	check(&"find_lost" in heard and &"find" not in heard, str(heard))
	check(_find(Vector2i(4, 7)) == null, "it is gone")


func test_each_quirk_is_told_as_the_battle_opens_and_the_board_keeps_its_size():
	Preferences.settings.interface_scale = 150
	Preferences.apply()
	await launch_sample("three_tethers")
	var place = _grid().get_global_rect()
	for enemy in main.screen.battle.view().enemies:
		var said = main.screen.chamber.message.text.text
		check(enemy.title in said and enemy.quirk.get_slice("\n", 0) in said, said)
		check_equal(_grid().get_global_rect(), place, "the board")
		await seconds(main.screen.chamber.narrator.time_left + 0.1)
	for enemy in main.screen.battle.view().enemies:
		var fighter = main.screen.stage.fighter(enemy.number)
		check(fighter.quirk.visible, "the mark of %s" % enemy.title)
		check_equal((await tooltip_of(fighter)).count(enemy.quirk), 1, "times in its tooltip")
	check(not main.screen.stage.fighter(-1).quirk.visible, "the explorer has none")


func test_a_change_of_terrain_by_an_element_is_told():
	await launch_sample("longest_settlement")
	var events = Battle.sample("longest_settlement").settle().events
	var news = events.filter(func(event): return event.kind == EventKind.WEATHERED)[-1].things[0]
	await click(main.screen.end_button)
	check_equal(main.screen.chamber.message.text.text, news.text, "the message")


func _board():
	return main.screen.battle.board().view()


func _grid():
	return main.screen.chamber.grid


func _tally():
	return named("Forecast").tally


func _mark(cell):
	return _on(_grid().overlay.tether_marks, cell)


func _find(cell):
	return _on(_grid().overlay.find_marks, cell)


func _on(layer, cell):
	var marks = layer.get_children().filter(func(mark): return mark.cell == cell and mark.visible)
	return null if marks.is_empty() else marks[0]


func _badge_on(cell):
	var large = _mark(cell).get_node("Badge")
	return large if large.visible else _mark(cell).get_node("Corner")


func _figure(index):
	return main.screen.stage.badge_of(index).get_parent()


func _row(index):
	var rows = named("Forecast").threats.get_children()
	return rows.filter(func(row): return row.tether == index)[0]
