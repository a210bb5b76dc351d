extends "res://tests/support/hands.gd"
## The end screen, and the way from it into the next adventure.


func test_a_death_shows_its_killer_score_blow_and_unlocks():
	await launch_sample("late_death")
	var view = main.adventure.view()
	var said = words_in(main.screen)
	check_equal(main.screen.tableau.star.kind, "slag_colossus", "who stands")
	check_equal(main.screen.tableau.fallen.kind, "sapper", "who lies")
	check(view.result.killer.title in said and view.result.killer.text in said, said)
	check_equal(main.screen.score.total.text, str(view.result.score), "the score")
	check(main.screen.score.ribbon.visible, "a first score is a record")
	check(str(view.record.best_blow) in said, "the best blow")
	for part in view.result.parts:
		check("+%d" % part.count in said, part.title)
	check(view.unlocks.any(func(unlock): return not unlock.opens.is_empty()), "something opens")
	for unlock in view.unlocks:
		for thing in [unlock.thing] + Array(unlock.opens):
			check(thing.title in said, "%s is named" % thing.title)
	check_equal(named("Relics").get_child_count(), view.relics.size(), "relics")
	check_equal(focused(), main.screen.again_button, "the focus")


func test_the_count_rises_and_any_press_skips_it_and_does_nothing_else():
	await launch_sample("late_death")
	var counted = _on_show()
	for press in [tap_key.bind(KEY_ENTER), tap_key.bind(KEY_ESCAPE), tap_pad.bind(Vector2i.LEFT)]:
		main.show_adventure()
		await frames(2)
		check_equal(main.screen.score.total.text, "0", "the score as it opens")
		while not main.gate.is_open():
			await frames()
		check(main.screen.reckoning.is_running(), "it is counting")
		var heard = listen()
		press.call()
		check(not main.screen.reckoning.is_running(), "it has stopped")
		check_equal(heard, [], "the skipped sounds")
		await settled()
		check(main.screen is EndScreen, "the press goes no further")
		check_equal(_on_show(), counted, "what is on show")


func test_reduced_motion_has_no_count():
	Preferences.settings.reduced_motion = true
	await launch_sample("late_death")
	main.show_adventure()
	check_equal(main.screen.score.total.text, str(main.adventure.view().result.score), "the score")


func test_again_keeps_the_explorer_kit_and_abyss_step_on_a_new_seed():
	var departure = NewAdventure.departure_of(AdventureKind.FRESH, "first")
	departure.explorer = "warden"
	departure.name = "Bram"
	departure.kit = "miners_kit"
	departure.abyss = 3
	await _give_up(departure)
	await press_key(KEY_ENTER)
	var view = main.adventure.view()
	check(main.screen is MapScreen and view.seed != "first", "another adventure has begun")
	check_equal([view.explorer, view.name, view.abyss], ["warden", "Bram", 3], "its terms")
	check_equal([view.kind, main.adventure.again("").kit], ["fresh", "miners_kit"], "its kit")


func test_again_keeps_a_challenge_and_follows_a_daily_with_a_fresh_adventure():
	var departure = NewAdventure.departure_of(AdventureKind.SEEDED, "first")
	departure.challenge = "the_clock"
	await _give_up(departure)
	await press_pad("a")
	check_equal(main.adventure.view().challenge.icon, "challenge.the_clock", "the challenge")
	await _give_up(NewAdventure.departure_of(AdventureKind.DAILY, "2030-01-02"))
	check("First try" in words_in(main.screen), "the daily's mark")
	await press_pad("a")
	check_equal(main.adventure.view().kind, AdventureKind.FRESH, "after a daily")


func test_again_keeps_an_explorer_who_is_still_locked():
	await launch_sample("first_mother")
	main.adventure.abandon()
	main.show_adventure()
	await settled()
	await click(main.screen.again_button)
	check(main.screen is MapScreen, "another adventure has begun")
	check_equal(main.adventure.view().explorer, "sapper", "the explorer")


func test_the_talents_lead_back_to_it_by_pad_and_it_does_not_count_again():
	device = "pad"
	await launch_sample("late_death")
	await use(named("Talents"))
	check(main.screen is HallScreen, "the hall is open")
	main.screen.finished.emit()
	check(main.screen is EndScreen and not main.screen.reckoning.is_running(), "it is back at rest")
	await settled()
	await use(main.screen.done_button)
	check(main.screen is TitleScreen, "the title")


func test_a_real_death_leads_to_its_review_and_then_to_another_adventure():
	Preferences.settings.animation_speed = 100000
	await launch(["--seed", "doomed"])
	var pilot = Autopilot.named("expert")
	while main.screen is not EndingScreen and failures.is_empty():
		if main.screen is BattleScreen:
			await click(main.screen.end_button)
			await answer_dialogs()
		else:
			await carry_out(JSON.parse_string(pilot.suggest(main.adventure)))
	await read_story()
	check(main.adventure.view().result.killer != null, "somebody did it")
	await click(named("Review"))
	while modal().view == null:
		await frames()
	check_equal(modal().view.problem, "", "the review's problem")
	await press_key(KEY_ESCAPE)
	await click(main.screen.again_button)
	check(
		main.screen is MapScreen and main.adventure.profile().adventures == 2, "another has begun"
	)


func test_a_replay_ends_without_the_buttons_or_the_gains():
	var screen = load("res://screens/end/end.tscn").instantiate()
	screen.adventure = Adventure.sample("late_death")
	screen.watching = true
	add_child(screen)
	check(screen.score.visible and not screen.score.ribbon.visible, "a score, and no record")
	check(not screen.gains.visible and not screen.again_button.is_visible_in_tree(), "the rest")
	screen.free()


func test_the_result_is_copied_as_a_line():
	await launch_sample("late_death")
	var line = main.adventure.view().result.line
	check(line in await tooltip_of(named("Copy")), "the tooltip has the line")
	await click(named("Copy"))
	check_equal(named("Copy").text, "end.copied", "the button")
	# Without a window there is no clipboard.
	if DisplayServer.has_feature(DisplayServer.FEATURE_CLIPBOARD):
		check_equal(DisplayServer.clipboard_get(), line, "the clipboard")


func test_the_last_stairs_lead_home_or_into_the_deep():
	await launch_sample("last_stairs")
	check_equal(focused(), main.screen.walk_out, "the focus")
	await click(main.screen.walk_out)
	await read_story()
	check_equal(main.adventure.view().ending, "conquered", "the ending")
	check_equal(main.screen.tableau.star.kind, "torchbearer", "who stands")
	check_equal(main.screen.tableau.fallen.kind, "", "who lies")
	await launch_sample("last_stairs")
	check("Into the Deep" in words_in(main.screen.press_on), "the way down")
	await click(main.screen.press_on)
	check_equal(main.adventure.view().deep_level, 1, "the floor of the Deep")
	check("Deep 1" in words_in(named("TopBar")), words_in(named("TopBar")))


func _give_up(departure):
	Preferences.settings.animation_speed = 100000
	await launch_sample("old_hand")
	check(main.adventure.depart(departure).ok, "setting out")
	main.adventure.abandon()
	main.show_adventure()
	await settled()


func _on_show():
	var controls = main.screen.find_children("*", "Control", true, false)
	var faded = controls.filter(func(each): return each.modulate.a < 1.0).size()
	return [words_in(main.screen), main.screen.gains.bar.ratio, faded]
