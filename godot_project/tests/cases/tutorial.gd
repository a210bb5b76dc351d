extends "res://tests/support/hands.gd"
## The tutorial, the tips that follow it, and the help.


func test_the_tutorial_by_mouse_alone():
	await _finish_the_tutorial()


func test_the_tutorial_by_keyboard_alone():
	device = "keyboard"
	await _finish_the_tutorial()


func test_the_tutorial_by_pad_alone():
	device = "pad"
	await _finish_the_tutorial()


func test_the_free_lesson_lets_the_find_win_at_once_at_a_price():
	await reach_lesson("choice")
	await click(tile(5, 2))
	await click(tile(6, 2))
	check(playing().battle.forecast().loss > 0, "the blow lands first")
	check(not _can_work(Vector2i(0, 2)), "the tether is out of the last AP's reach")
	await click(playing().end_button)
	check_equal(playing().adventure.view().record.battles_won, 1, "battles won")
	check_equal(main.screen.lesson().text, &"lesson.chosen", "the lesson")


func test_the_free_lesson_lets_the_tether_spare_the_blow_at_a_price():
	await reach_lesson("choice")
	var health = _health()
	await click(tile(1, 2))
	await click(tile(0, 2))
	check(not _can_work(Vector2i(6, 2)), "the find is out of the last AP's reach")
	await click(playing().end_button)
	check_equal(_health(), health, "health")
	check_equal(playing().battle.view().round, 2, "the round")
	check_equal(main.screen.lesson().text, &"lesson.choice", "the lesson")


func test_the_tutorial_is_offered_once_and_skipping_it_sets_out():
	Preferences.settings.tips = true
	await launch()
	await click(named("New"))
	await click(named("Confirm"))
	await click(named("Skip"))
	await click(named("Confirm"))
	await read_story()
	check(main.screen is MapScreen, "the adventure has begun")
	await launch()
	await click(named("New"))
	check(modal() is NewAdventure, "it is not offered again")


func test_skipping_a_tutorial_that_was_asked_for_returns_to_the_title():
	await launch()
	await click(named("Tutorial"))
	await click(named("Skip"))
	await click(named("Confirm"))
	check(main.screen is TitleScreen, "the title is showing")
	check_equal(main.adventure.profile().adventures, 0, "adventures in the profile")


func test_the_tutorial_leaves_an_adventure_under_way_alone():
	await launch(["--seed", "kept"])
	await reach_lesson("farewell")
	await click(named("Next"))
	check(main.screen is TitleScreen, "the title is showing")
	check_equal(main.adventure.view().seed, "kept", "the seed")


func test_a_lesson_takes_only_the_action_that_it_asks_for():
	await reach_lesson("numbers")
	await click(tile(2, 2))
	check_equal(_message(), tr("tutorial.read_first"), "while there is something to read")
	await click(named("Next"))
	await click(tile(2, 0))
	check_equal(_message(), Bindings.prompt("tutorial.use_flag"), "on digging the hazard")
	await click(playing().end_button)
	check_equal(playing().adventure.view().record.turns, 0, "actions taken")
	await reach_lesson("try")
	await click(tile(1, 3))
	check_equal(_message(), tr("tutorial.look_again"), "on a wrong answer")
	check_equal(playing().adventure.view().record.stirs, 0, "stirs")


func test_a_tip_is_shown_once_even_after_a_restart():
	await _want_tips(["fog"])
	await launch_sample("fog")
	check_equal(_tip(), "tip.fog", "the tip")
	await seconds(1.0)
	check_equal(tile(0, 0).modulate.a, 1.0, "the board beneath it has appeared")
	Preferences.settings = PlayerSettings.open("user://settings.json")
	await launch_sample("fog")
	check_equal(_tip(), "", "the tip, the second time")


func test_tips_that_are_due_together_come_one_to_a_round():
	Preferences.settings.animation_speed = 100000
	await _want_tips(["find", "focus", "tether"])
	await launch_sample("lesson_finds")
	check_equal(_tip(), "tip.tether", "the first tip")
	await click(named("Back"))
	await click(tile(3, 2))
	check_equal(_tip(), "", "the tip, later in that round")
	await click(playing().end_button)
	await seconds(0.5)
	check_equal(_tip(), "tip.find", "the tip of the next round")
	await launch_sample("tethers")
	check_equal(_tip(), "tip.focus", "the tip of the first battle with Focus")


func test_a_tip_that_had_to_wait_needs_its_subject_on_show():
	Preferences.settings.animation_speed = 100000
	await _want_tips(["find", "tether"])
	await launch_sample("lesson_finds")
	await click(named("Back"))
	await click(tile(1, 3))
	await click(tile(3, 1), MOUSE_BUTTON_RIGHT)
	await click(playing().end_button)
	check_equal(playing().battle.view().round, 2, "the round")
	await seconds(0.5)
	check_equal(_tip(), "", "the tip, with no find left")
	await launch_sample("lesson_finds")
	check_equal(_tip(), "tip.find", "the tip, when there is one again")


func test_lanes_fuses_webs_and_runes_have_tips():
	var samples = {"lane": "lane", "fuse": "either_tether", "web": "battle", "rune": "runes"}
	for topic in samples:
		await reset()
		await _want_tips([topic])
		await launch_sample(samples[topic])
		check_equal(_tip(), "tip." + topic, "the tip")


func test_every_tip_has_its_strings():
	await launch()
	for topic in main.get_node("FirstTimes").icons:
		for key in ["tip.%s" % topic, "tip.%s.text" % topic]:
			check(tr(key) != key, "no string for %s" % key)


func test_each_page_of_the_help_opens_by_pad():
	device = "pad"
	await launch()
	await use(named("Help"))
	for tab in named("Tabs").get_children():
		await use(tab)
		var shown = named("Pages").get_children().filter(func(page): return page.visible)
		check_equal(shown.map(func(page): return page.name), [tab.name], "the pages on show")


func _finish_the_tutorial():
	Preferences.settings.animation_speed = 100000
	Preferences.settings.tips = true
	await launch()
	await use(named("New"))
	await use(named("Confirm"))
	var at = {}
	while main.screen is Tutorial and failures.is_empty():
		at.get_or_add(main.screen.lesson().text.trim_prefix("lesson."), _facts())
		_check_the_proof(main.screen.lesson())
		await follow_lesson()
	if failures.is_empty():
		_check_what_was_taught(at)
		await _check_the_first_adventure()


## What the battle shows as a lesson begins.
func _facts():
	var battle = playing().battle
	var facts = {"record": playing().adventure.view().record, "health": _health()}
	if not battle.is_over():
		facts.merge({"view": battle.view(), "forecast": battle.forecast()})
		check(not battle.view().has_focus, "the tutorial leaves Focus out")
	return facts


## The lit number alone must prove what the lesson says of its cell.
func _check_the_proof(lesson):
	for clue in lesson.clues:
		var board = playing().battle.board().view()
		var lacking = board.numbers[clue.y * board.size.x + clue.x]
		var unknown = []
		for index in board.faces.size():
			var cell = Vector2i(index % board.size.x, index / board.size.x)
			if cell.distance_to(clue) > 1.5 or board.faces[index] == CellFace.NUMBER:
				continue
			if board.faces[index] == CellFace.COVERED or cell == lesson.cell:
				unknown.append(cell)
			else:
				lacking -= 1
		var hazards = unknown.size() if lesson.verb in [&"", &"flag"] else 0
		check(lesson.cell in unknown and lacking == hazards, "%s is not proven" % lesson.text)


func _check_what_was_taught(at):
	check(at.dig.forecast.loss < at.control.forecast.loss, "a control weakens the enemy")
	check_equal(at.try.forecast.blow.attack, at.dig.forecast.blow.attack + 1, "attack after a dig")
	check(at.ap.record.cells > at.try.record.cells + 1, "the neighbours open")
	check_equal([at.welcome.view.ap, at.ap.view.ap], [8, 5], "AP around three actions")
	check_equal(at.rap.health, at.clash.health - at.clash.forecast.loss, "health after the clash")
	check_equal(at.rap.view.rap, 5, "RAP")
	check(at.cut_hazard.forecast.loss < at.cut.forecast.loss, "a dig cuts one blow")
	check(at.cut_hazard.forecast.loss > 0, "and leaves the other")
	check_equal(at.unhurt.forecast.coming, 0, "damage coming once a control cuts that")
	check(at.find_hazard.forecast.blow.damage > at.find.forecast.blow.damage, "the sword counts")
	check(at.found.forecast.blocked > at.find_hazard.forecast.blocked, "the shield counts")
	check_equal([at.release.view.ap, at.released.view.ap], [7, 6], "AP around the release")
	check_equal(at.choice.view.ap, 3, "AP for the choice")
	check_equal([at.chosen.record.battles_won, at.farewell.record.battles_won], [1, 1], "wins")
	check_equal(at.farewell.record.flawless_sweeps, 1, "flawless sweeps")
	check_equal(at.farewell.record.rounds, 1, "rounds that the sweep takes to win")


func _check_the_first_adventure():
	check(main.screen is OpeningScreen, "the opening follows the tutorial")
	await read_story()
	if not check(main.screen is MapScreen, "the tutorial leads to the map"):
		return
	check_equal(main.adventure.view().kind, AdventureKind.FRESH, "the adventure's kind")
	check_equal(main.adventure.profile().adventures, 1, "adventures in the profile")
	await carry_out(JSON.parse_string(Autopilot.named("expert").suggest(main.adventure)))
	var board = main.adventure.battle().board().view()
	check(not board.tethers.is_empty() and board.finds.is_empty(), "its first battle: tethers only")
	check(not Preferences.settings.see_tip("find"), "the find is not explained again")
	check(Preferences.settings.see_tip("focus"), "Focus is still to be explained")


func _want_tips(topics):
	await launch()
	want_tips(topics)


func _tip():
	return named("Title").text if modal() != null else ""


func _message():
	return playing().chamber.message.text.text


func _health():
	return playing().adventure.view().health


func _can_work(cell):
	return playing().battle.board().preview(cell).reachable
