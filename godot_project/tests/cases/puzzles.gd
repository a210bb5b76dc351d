extends "res://tests/support/hands.gd"
## Mechanisms that are puzzles, and the notebook.


func test_every_kind_is_solved_by_mouse_by_keyboard_and_by_pad():
	var kinds = Array(NameSets.values("PuzzleKind"))
	for each in ["mouse", "keyboard", "pad"]:
		device = each
		Preferences.settings.reduced_motion = each != "mouse"
		for kind in kinds:
			await launch_sample("puzzle_" + kind)
			check_equal(main.screen.contraption.puzzle.note.kind, kind, "the sample's kind")
			await carry_out(_suggestion())
			var encounter = main.adventure.view().encounter
			check_equal(encounter.outcome, ChoiceResult.SUCCESS, "%s by %s" % [kind, device])
			check(encounter.thing.text in words_in(main.screen), "%s tells its result" % kind)
			await carry_out(_suggestion())
			check(main.screen is MapScreen, "%s by %s leads on" % [kind, device])


func test_a_lock_is_tried_only_with_four_flags_and_a_second_press_takes_one_back():
	await launch_sample("puzzle_pins")
	var pins = main.screen.contraption.pieces
	for index in 5:
		await click(pins[index], MOUSE_BUTTON_RIGHT if index == 0 else MOUSE_BUTTON_LEFT)
		check_equal(main.screen.commit.disabled, index != 3, "with %d flags" % (index + 1))
	await click(pins[0])
	check(not main.screen.commit.disabled, "four are left")


func test_a_wrong_answer_hurts_and_names_what_it_went_against():
	await launch_sample("puzzle_plates")
	var health = main.adventure.view().health
	var right = _suggestion().setting
	await carry_out({"do": "answer", "setting": right.slice(1) + [right[0]]})
	var puzzle = main.adventure.view().encounter.puzzle
	check(main.adventure.view().health < health, "it hurts")
	var said = main.screen.contraption.statements()
	check(said.any(func(statement): return statement.text in puzzle.slip), puzzle.slip)
	check(puzzle.slip in words_in(main.screen), "that is on show")
	check(main.screen.contraption.pieces.all(func(piece): return piece.disabled), "one try")


func test_a_setting_outlasts_a_change_of_language():
	await launch_sample("puzzle_coins")
	await click(main.screen.contraption.pieces[2])
	Preferences.settings.language = "zh_CN"
	Preferences.apply()
	await frames(3)
	check_equal(main.screen.contraption.setting, PackedInt32Array([0, 0, 1, 0]), "the setting")
	check("修士" in words_in(main.screen.contraption), "the names")


func test_the_supply_opens_it_and_an_unfound_clue_says_nothing():
	await launch_sample("mechanism")
	var far = main.screen.contraption.puzzle.note.clues[1]
	check(far.statements.is_empty() and far.source in words_in(main.screen), "it is missing")
	check_equal(words_in(main.screen.contraption).count("?"), 3, "numbers that cannot be read")
	await carry_out({"do": "choose", "choice": 0})
	check_equal(main.adventure.view().encounter.outcome, ChoiceResult.SUCCESS, "the outcome")


func test_the_notebook_appears_with_a_clue_and_opens_by_pad_away_from_the_room():
	device = "pad"
	await launch_sample("map")
	check(not _button().visible, "an empty notebook is not shown")
	await launch_sample("notebook")
	check(main.screen is MapScreen, "the mechanism was left")
	await use(_button())
	if not check(modal() is Notebook, "it opens"):
		return
	var pages = main.adventure.view().notebook
	for index in pages.size():
		await use(named("Tabs").get_child(index))
		for clue in pages[index].clues:
			check(clue.source in words_in(modal()), clue.source)
	await press_pad("b")
	check(modal() == null and focused() == _button(), "it gives the focus back")


func test_a_clue_is_announced_once_as_it_is_found():
	await launch_sample("mechanism")
	await carry_out({"do": "choose", "choice": 1})
	var heard = listen()
	var pilot = Autopilot.named("collector")
	while main.adventure.view().notebook.all(_lacks_the_far_clue) and failures.is_empty():
		if main.screen is BattleScreen and main.screen.battle.is_over():
			await use(main.screen.end_button)
		else:
			await carry_out(JSON.parse_string(pilot.suggest(main.adventure)))
	if main.screen is BattleScreen:
		await use(main.screen.end_button)
	check(_button().get_node("%Slip").visible, "the slip is on show")
	main.show_adventure()
	await settled()
	check(not _button().get_node("%Slip").visible, "it is not shown again")
	check_equal(heard.count(&"hint"), 1, "its chimes")


func _lacks_the_far_clue(page):
	return page.clues[1].statements.is_empty()


func _button():
	return main.screen.get_node("%TopBar").get_node("%Notebook")


func _suggestion():
	return JSON.parse_string(Autopilot.named("expert").suggest(main.adventure))
