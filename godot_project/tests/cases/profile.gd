extends "res://tests/support/hands.gd"
## From one adventure to the next: names, slots, talents and the history.

## A first death pays little, so the test may take this many to afford a talent.
const ADVENTURES = 6


func test_from_a_new_profile_through_a_death_and_a_talent_to_another_adventure():
	Preferences.settings.animation_speed = 100000
	await launch()
	check(not named("Hall").visible, "a new profile shows only the basics")
	var affordable = []
	for attempt in ADVENTURES:
		if affordable.is_empty() and failures.is_empty():
			await _set_out()
			await _win_twice_and_die()
			check_equal(main.adventure.view().ending, "died", "the ending")
			await click(main.screen.done_button)
			affordable = _affordable_talents()
	if not check(not affordable.is_empty(), "no talent could be afforded"):
		return
	await click(named("Hall"))
	await click(_tile_with(main.screen.open_page().shelf, affordable[0].id))
	await click(main.screen.open_page().act_button)
	await launch()
	var owned = main.adventure.home().talents().filter(func(talent): return talent.owned)
	check_equal(owned.map(func(talent): return talent.id), [affordable[0].id], "talents")
	await _set_out()
	check(main.screen is MapScreen, "another adventure has begun")


func test_a_name_is_shown_as_typed():
	for typed in ["menu.back", "[b]{title}{place}%s", "探险者 🔥 Ünï"]:
		await reset()
		await launch()
		await click(named("New"))
		named("Name").text = typed
		await click(named("Begin"))
		await read_story()
		var lines = (await tooltip_of(named("TopBar").get_node("%Explorer"))).split("\n")
		check_equal(lines[0], typed, "the name on the portrait")
		quit_game()


func test_a_name_past_24_characters_is_refused_with_a_message():
	await launch()
	await click(named("New"))
	named("Name").text = "名".repeat(25)
	await click(named("Begin"))
	check("24" in named("Explanation").text, named("Explanation").text)
	check_equal(named("Name").text.length(), 25, "what was typed is still there")


func test_the_daily_adventure_takes_the_date():
	await launch()
	await click(named("New"))
	await click(named("Daily"))
	await click(named("Begin"))
	check_equal(main.adventure.view().kind, "daily", "its kind")
	check(Time.get_date_string_from_system(true) in main.adventure.view().seed, "its seed")


func test_slots_are_apart_and_deleting_one_asks_first():
	await launch(["--seed", "one"])
	await launch()
	await click(named("Slots"))
	await click(modal().columns.get_node("Slot2/Card"))
	check(not main.adventure.is_under_way(), "the second slot is empty")
	await click(named("Slots"))
	await click(modal().columns.get_node("Slot1/Delete"))
	await click(named("Back"))
	await click(modal().columns.get_node("Slot1/Card"))
	check(main.adventure.is_under_way(), "the first is untouched")
	await click(named("Slots"))
	await click(modal().columns.get_node("Slot1/Delete"))
	await click(named("Confirm"))
	check(not main.adventure.is_under_way() and modal() == null, "it is deleted, and open anew")


func test_the_history_plays_a_replay_by_pad_alone():
	device = "pad"
	await launch(["--seed", "remembered"])
	main.adventure.abandon()
	await launch()
	await use(named("Hall"))
	await use(named("Tabs").get_child(HallScreen.Page.HISTORY))
	await use(main.screen.open_page().act_button)
	check_equal(main.screen.adventure.view().seed, "remembered", "the replay's seed")


func test_unlimited_hints_are_never_spent():
	Preferences.settings.unlimited_hints = true
	await launch(["--seed", "hints"])
	await carry_out(JSON.parse_string(Autopilot.named("expert").suggest(main.adventure)))
	var hints = main.screen.battle.view().hints
	await click(main.screen.chamber.hint_button)
	check(main.screen.chamber.grid.marks.advice != null, "a hint is given")
	check_equal(main.screen.battle.view().hints, hints, "hints left")


func test_the_aids_apply_to_the_adventure_that_is_under_way():
	await launch(["--seed", "hints"])
	await carry_out(JSON.parse_string(Autopilot.named("expert").suggest(main.adventure)))
	for unlimited in [true, false]:
		Preferences.settings.unlimited_hints = unlimited
		Preferences.keep()
		var text = main.screen.chamber.hint_button.text
		check_equal(text == tr("chamber.any_hint"), unlimited, "whether “%s” has no count" % text)


func test_a_name_is_typed_by_mouse_alone_and_by_pad_alone():
	for hand in ["mouse", "pad"]:
		device = hand
		await reset()
		await launch()
		await use(named("New"))
		named("Name").clear()
		await use(named("NameKeys"))
		for letter in "AXB":
			await use(modal().keys.get_child(modal().characters.find(letter)))
			if letter == "X":
				await use(named("Erase"))
				await use(named("Capitals"))
		await use(named("Back"))
		await use(named("Begin"))
		check_equal(main.adventure.profile().name, "Ab", "the name typed by %s" % hand)


func _set_out():
	await click(named("New"))
	await click(named("Begin"))
	await read_story()


## The expert plays until it has won two battles; after that no cell is dug again.
func _win_twice_and_die():
	var pilot = Autopilot.named("expert")
	while main.screen is not EndingScreen and failures.is_empty():
		var idles = main.adventure.view().record.battles_won >= 2
		if main.screen is BattleScreen and (idles or main.screen.battle.is_over()):
			await click(main.screen.end_button)
			await answer_dialogs()
		else:
			await carry_out(JSON.parse_string(pilot.suggest(main.adventure)))
	await read_story()


func _affordable_talents():
	var talents = main.adventure.home().talents()
	return talents.filter(func(talent): return not talent.owned and talent.obstacle.is_empty())
