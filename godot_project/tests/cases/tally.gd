extends "res://tests/support/hands.gd"
## The forecast's large figures, what a cell would change in them, and Focus.


func test_the_figures_are_the_forecasts_and_tick_with_a_dig():
	await launch_sample("three_tethers")
	var before = _figures()
	check_equal(before, _foreseen(), "at first")
	await click(tile(2, 2))
	await seconds(0.4)
	check_equal(_figures(), _foreseen(), "after a find and a cut")
	check(_figures() != before, "they have changed")
	var cost = _panel().get_node("%WrongFlag/Value").text
	check(cost.ends_with(" %d" % main.screen.battle.forecast().wrong_flag_loss), cost)
	check(not _panel().tally.multiplier.visible, "a multiplier of 1 is left out")


func test_the_cursor_shows_what_a_dig_would_change_on_every_device():
	for each in ["mouse", "keyboard", "pad"]:
		device = each
		await launch_sample("three_tethers")
		await use_cell(Vector2i(2, 2), "note")
		var now = main.screen.battle.forecast()
		var preview = main.screen.battle.board().preview(Vector2i(2, 2))
		var tally = _panel().tally
		var tags = [tally.attack, tally.focus, tally.loss].map(_tag_on)
		var gain = preview.if_dug.blow.attack - now.blow.attack
		check_equal(tags, ["+%d" % gain, "", "−%d" % (now.loss - preview.if_dug.loss)], device)
		var flagged = _panel().get_node("%WhatIf/Flag/Value")
		check(flagged.is_visible_in_tree(), "a flag is foreseen too")
		check(flagged.text.ends_with("lose %d" % preview.if_flagged.loss), flagged.text)
		await use_cell(Vector2i(3, 5), "accept")
		check_equal([tally.attack, tally.loss].map(_tag_on), ["", ""], "on open ground")
		check(_panel().get_node("%Title").is_visible_in_tree(), "the title is back")


func test_a_sharp_dig_is_answered_at_once_and_a_stir_shatters_its_focus():
	await launch_sample("sharp")
	var heard = listen()
	await click(tile(2, 2))
	var advice = main.screen.chamber.grid.marks.advice
	check(advice.kind == AdviceKind.SHARP and advice.clues.size() > 1, "its clues are lit")
	check_equal(main.screen.chamber.message.text.text, advice.text, "the message")
	check(&"sharp" in heard, str(heard))
	var flying = main.screen.get_node("Flights").get_children().map(func(each): return each.key)
	check("ui.focus" in flying, "a star flies: %s" % [flying])
	var focus = _panel().tally.focus
	check(focus.value > 100 and not focus.get_node("%Shards").emitting, "Focus has grown")
	await click(tile(1, 2))
	check(focus.value == 100 and focus.get_node("%Shards").emitting, "and is shattered")


func test_the_box_of_focus_is_there_only_in_a_battle_that_has_any():
	for sample in ["sharp", "lesson_digging"]:
		await launch_sample(sample)
		check_equal(_panel().tally.focus.visible, main.screen.battle.view().has_focus, sample)
	_panel().tally.show_forecast(main.screen.battle.forecast(), false)
	check(not _panel().tally.focus.visible, "with no Focus to be had")


func test_no_figure_or_threat_scrolls_and_the_folded_lines_are_reached_by_pad():
	device = "pad"
	await launch_sample("longest_settlement")
	var window = _panel().threats.get_parent().get_global_rect().grow(1.0)
	for row in _panel().threats.get_children():
		check(window.encloses(row.get_global_rect()), "row %d is in view" % row.get_index())
	var told = ""
	for chip in _panel().groups.get_children():
		_bring_focus_to(chip)
		await seconds(Tips.delay + 0.1)
		check(Tips.panel.visible, "the tooltip of %s" % chip.accessibility_name)
		told += Tips.panel.find_child("Text", true, false).words
	var kinds = [LineKind.CONTROL, LineKind.BOON, LineKind.ITEM, LineKind.RELIC, LineKind.STATUS]
	for line in main.screen.battle.forecast().lines:
		if line.kind in kinds and not line.idle:
			check(line.cause in told and line.result in told, "%s is told" % line.cause)


func test_one_press_ends_a_round_that_is_won_and_the_button_names_the_reward():
	for each in ["mouse", "keyboard", "pad"]:
		device = each
		await launch_sample("won_round")
		check(main.screen.battle.view().ends_at_once, "the round is won")
		var detail = main.screen.end_button.get_node("%Detail").text
		check(detail.begins_with("Swift win: +"), detail)
		await use(main.screen.end_button)
		check(main.screen.battle.is_over(), "one press by %s" % device)


func test_a_long_haul_and_the_folded_lines_are_whole_at_any_text_size():
	for percent in [100, 150]:
		Preferences.settings.interface_scale = percent
		Preferences.apply()
		await launch_sample("longest_settlement")
		await seconds(0.5)
		for row in [_panel().haul, _panel().groups]:
			for part in row.get_children():
				check(_lies_in(part, row.get_parent()), "%s at %d%%" % [part.get_path(), percent])
	var room = _panel().haul.get_parent().size.x
	check(_panel().haul.get_minimum_size().x > room, "unscaled, the haul would not have fitted")


func test_with_large_text_the_cost_of_a_wrong_flag_stays_beside_a_long_preview():
	Preferences.settings.interface_scale = 150
	for language in ["en", "zh_CN"]:
		Preferences.settings.language = language
		Preferences.apply()
		await launch_sample("three_tethers")
		var cost = _panel().get_node("%WrongFlag/Value")
		var in_full = cost.text
		point_at(tile(2, 2))
		await seconds(0.5)
		var what_if = _panel().get_node("%WhatIf")
		check(what_if.get_node("Dig").visible and what_if.get_node("Flag").visible, "both show")
		check(_lies_in(what_if, what_if.get_parent()), "the preview is whole in " + language)
		check(cost.is_visible_in_tree() and _lies_in(cost, _panel()), "the cost in " + language)
		check(cost.text.ends_with(" %d" % main.screen.battle.forecast().wrong_flag_loss), cost.text)
		point_at(tile(3, 5))
		await frames(3)
		check_equal(cost.text, in_full, "with no preview")


func test_who_strikes_first_follows_the_forecast():
	await launch_sample("nearly_flawless")
	await give(["quicksilver"])
	var order = main.screen.stage.get_node("%Initiative/Value")
	check_equal(order.text, tr("stage.enemies_first"), "at first")
	await click(named("Bag").get_child(0))
	check_equal(order.text, tr("stage.you_first"), "with the item chosen")
	await click(named("Bag").get_child(0))
	check_equal(order.text, tr("stage.enemies_first"), "with the item kept")


func _lies_in(part, whole):
	return whole.get_global_rect().grow(1.0).encloses(part.get_global_rect())


func _panel():
	return named("Forecast")


func _tag_on(box):
	return box.change.text if box.change.visible else ""


func _figures():
	var tally = _panel().tally
	return [tally.attack, tally.blow, tally.loss].map(func(box): return box.figure.text)


func _foreseen():
	var forecast = main.screen.battle.forecast()
	return [str(forecast.blow.attack), str(forecast.blow.damage), "−%d" % forecast.loss]
