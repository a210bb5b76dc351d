extends "res://tests/support/hands.gd"
## The kits, Abyss steps, challenges and marks of a new adventure, and what the talents add to it.


func test_a_new_profile_sees_only_a_hint_of_them():
	await launch()
	await click(named("New"))
	for part in ["Kits", "Abyss", "Challenge", "Challenges"]:
		check(not named(part).is_visible_in_tree(), "%s is hidden" % part)
	check(named("Ahead").visible, "the hint")
	check_equal(focused(), named("Begin"), "the focus")


func test_a_kit_and_an_abyss_step_are_chosen_by_pad_and_remembered():
	device = "pad"
	await _open_as_an_old_hand()
	var kit = main.adventure.home().kits()[2]
	check_equal(named("Abyss").options.get_child_count(), 7, "no step, and the six that are open")
	await use(named("Kits").options.get_child(3))
	await use(named("Abyss").options.get_child(4))
	var rule = main.adventure.abyss_step(4).gist.get_slice("\n", 0)
	check(rule in words_in(named("Abyss")), words_in(named("Abyss")))
	await _begin()
	check_equal(
		[main.adventure.again("").kit, main.adventure.view().abyss], [kit.id, 4], "the terms"
	)
	await _open()
	check_equal([named("Kits").chosen, named("Abyss").chosen], [3, 4], "the next time")


func test_a_challenge_sets_its_explorer_and_a_closed_one_says_what_opens_it():
	await _open_as_an_old_hand()
	await click(named("Challenges"))
	check_equal(modal().tiles.get_child_count(), 12, "challenges")
	check("6240" in words_in(_tile_with(modal().tiles, "one_slip")), "the best score")
	var closed = _tile_with(modal().tiles, "rune_reader")
	await click(closed)
	check(named("Accept").disabled and closed.entry.obstacle in words_in(modal()), "it is closed")
	await click(_tile_with(modal().tiles, "standing_room"))
	await click(named("Accept"))
	check(not named("Kits").visible, "a challenge takes no kit")
	await _begin()
	var view = main.adventure.view()
	check_equal(
		[view.challenge.icon, view.explorer], ["challenge.standing_room", "warden"], "terms"
	)


func test_a_challenge_is_taken_and_dropped_by_keyboard():
	device = "keyboard"
	await _open_as_an_old_hand()
	await use(named("Challenges"))
	await use(_tile_with(modal().tiles, "the_clock"))
	check("Against the Clock" in words_in(modal()) and modal() is NewAdventure, "it is taken")
	await use(named("Challenges"))
	await use(named("None"))
	await _begin()
	check(main.adventure.view().challenge == null, "it is dropped")


func test_the_daily_and_a_seed_say_how_they_would_be_marked():
	await _open_as_an_old_hand()
	await click(named("Daily"))
	check_equal(words_in(named("Marks")), "First try", "the first time")
	await _begin()
	await _open()
	await click(named("Daily"))
	check_equal(words_in(named("Marks")), "Repeated seed", "the second time")
	await click(named("Daily"))
	check_equal(words_in(named("Marks")), "", "a fresh adventure")
	await click(named("Assist"))
	check_equal(words_in(named("Marks")), "Aided", "with the assist")


func test_the_top_bar_and_the_sheet_show_the_terms():
	await launch_sample("deep_challenge")
	var badges = named("TopBar").get_node("%Terms").get_children()
	var icons = badges.map(func(badge): return badge.picture.key)
	check_equal(icons, ["challenge.the_clock", "ui.abyss"], "the badges")
	await press_key(KEY_C)
	for term in ["Deep 2", "Against the Clock", "Abyss 3"]:
		check(term in named("Place").text, "%s in %s" % [term, named("Place").text])


func test_relics_are_banished_from_spoils_and_a_stall_until_none_can_be():
	for way in [["banishing", "mouse"], ["banishing_stall", "pad"]]:
		device = way[1]
		await launch_sample(way[0])
		for left in [2, 1]:
			check(str(left) in main.screen.banish_button.text, "%d are left" % left)
			await use(main.screen.banish_button)
			var banished = modal().cards.get_child(1).accessibility_name
			await use(modal().cards.get_child(1))
			check(banished not in words_in(main.screen), "%s is gone" % banished)
			check(focused() is WareCard, "its successor has the focus")
		check(not main.screen.banish_button.visible, "the button is gone")
	await launch_sample("first_relic")
	check(not main.screen.banish_button.visible, "it takes a talent")


func test_each_room_of_the_talents_shows_on_a_map_and_on_its_card():
	await launch_sample("old_hand")
	var unseen = ["black_market", "chapel", "duelling_ring", "postern", "wayside_forge"]
	for attempt in 40:
		main.adventure.depart(NewAdventure.departure_of(AdventureKind.FRESH, str(attempt)))
		for site in main.adventure.chart().sites:
			if site.thing != null and site.thing.icon.trim_prefix("site.") in unseen:
				unseen.erase(site.thing.icon.trim_prefix("site."))
				main.show_adventure()
				await settled()
				point_at(main.screen.chart.button_at(site.cell))
				await frames(2)
				check(site.thing.title in words_in(main.screen), "the card of " + site.thing.icon)
		if unseen.is_empty():
			break
	check_equal(unseen, [], "rooms on no map")


func test_the_camp_has_room_for_the_taught_activities():
	await launch_sample("taught_camp")
	check_equal(main.screen.activities.get_child_count(), 20, "activities")
	await click(_tile_with(main.screen.activities, "break_a_curse"))
	check_equal(main.adventure.view().camp.plan.size(), 2, "a taught activity is planned")


func _open_as_an_old_hand():
	await launch_sample("old_hand")
	await _open()


func _open():
	main.adventure.abandon()
	main.show_title()
	await settled()
	await use(named("New"))


func _begin():
	await use(named("Begin"))
	check(main.screen is MapScreen, "the adventure has begun")
