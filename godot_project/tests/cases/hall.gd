extends "res://tests/support/hands.gd"
## Talents, achievements, the history and records.

const FOLDER = "user://tree"


func test_a_talent_is_learnt_by_pad_and_the_focus_comes_back_to_the_tree():
	device = "pad"
	var page = await open_hall(HallScreen.Page.TALENTS, "veteran")
	var wanted = page.entries.filter(func(it): return not it.owned and not it.obstacle)[0]
	var tokens = main.adventure.profile().tokens
	var node = await pick_entry(page, wanted.id)
	check(node.is_affordable, "it is ringed")
	check_equal(focused(), page.act_button, "the focus after a press")
	await press_pad("a")
	check(node.entry.owned and not node.is_affordable, "it is learnt")
	check_equal(main.adventure.profile().tokens, tokens - wanted.price, "tokens")
	check_equal(focused(), node, "the focus")


func test_a_closed_talent_names_its_achievement_and_the_talents_before_it():
	var page = await open_hall(HallScreen.Page.TALENTS)
	var node = await pick_entry(page, "sworn")
	var words = words_in(page.detail)
	for key in ["achievement.below_the_bottom", "talent.hedge_magic", "talent.grave_goods"]:
		check(tr(key) in words, "%s in %s" % [key, words])
	check_equal(node.medal.key, "achievement.below_the_bottom", "its medal")
	check(page.act_button.disabled, "it cannot be learnt")
	var kinds = ["thick_skin", "sworn", "never_again", "miners_kit"].map(
		func(id): return _tile_with(page.shelf, id).entry.kind
	)
	check_equal(kinds, ["perk", "service", "service", "kit"], "kinds")


func test_a_long_description_never_moves_the_tree_under_the_pointer():
	Preferences.settings.interface_scale = 150
	Preferences.keep()
	var page = await open_hall(HallScreen.Page.TALENTS)
	var node = _tile_with(page.shelf, "keepers_kit")
	var place = node.get_global_rect()
	point_at(node)
	await frames(5)
	check(tr("talent.keepers_kit") in words_in(page.detail), "it is shown while pointed at")
	check_equal(node.get_global_rect(), place, "its place")


func test_every_talent_of_a_mods_sprawling_tree_is_reached_by_pad():
	device = "pad"
	var talents = [
		{"id": "far", "price": 0, "column": 31, "row": 2, "requires": ["deep"], "perk": {}},
		{"id": "deep", "price": 0, "column": 0, "row": 31, "requires": ["thick_skin"], "perk": {}},
		{
			"id": "last",
			"price": 0,
			"column": 31,
			"row": 31,
			"requires": ["far", "deep"],
			"perk": {}
		},
	]
	DirAccess.make_dir_recursive_absolute(FOLDER)
	var file = FileAccess.open(FOLDER.path_join("talents.json"), FileAccess.WRITE)
	file.store_string(JSON.stringify(talents))
	file.close()
	await launch(["--data", ProjectSettings.globalize_path(FOLDER)])
	await answer_dialogs()
	main._show_hall()
	await settled()
	var page = main.screen.open_page()
	check_equal(main.screen.get_node("Fit").get_child(0).scale, Vector2.ONE, "the screen's scale")
	for node in page.shelf.get_children():
		check(not _arrows_to(node).is_empty(), "no way to %s" % node.entry.id)
	for talent in talents:
		var node = await pick_entry(page, talent.id)
		check(get_viewport().get_visible_rect().encloses(node.get_global_rect()), talent.id)
	Mod.load_from("")


func test_achievements_are_counted_and_name_what_they_open():
	device = "pad"
	var page = await open_hall(HallScreen.Page.ACHIEVEMENTS, "veteran")
	check("5 of %d" % page.entries.size() in words_in(page), words_in(page))
	await pick_entry(page, "bad_bargains")
	for key in ["relic.philosophers_stone", "talent.bad_company"]:
		check(tr(key) in words_in(page.detail), key)
	check(focused() is ThingRow, "a press leads to the tooltips of what it opens")


func test_the_history_shows_score_killer_challenge_and_build():
	var page = await open_hall(HallScreen.Page.HISTORY, "chronicler")
	var result = page.entries[0].result
	for wanted in [str(result.score), tr("enemy.bailiff"), tr("move.smash")]:
		check(wanted in words_in(page.detail), "%s in %s" % [wanted, words_in(page.detail)])
	check_equal(page.detail.relics.get_child_count(), result.relics.size(), "relics")
	check(result.relics[0].title in await tooltip_of(page.detail.relics.get_child(0)), "a tooltip")
	check(page.act_button.disabled and page.review_button.disabled, "there is no replay")
	await pick_entry(page, "bramble")
	for key in ["challenge.one_slip", "mark.aided"]:
		check(tr(key) in words_in(page.detail), key)


func test_a_review_and_a_replay_open_from_the_history_and_lead_back_to_it():
	device = "pad"
	await launch(["--seed", "remembered"])
	main.adventure.abandon()
	var page = await open_hall(HallScreen.Page.HISTORY)
	await pick_entry(page, "remembered")
	check_equal(focused(), page.review_button, "the focus after a press")
	await press_pad("a")
	check(modal() is ReviewMenu, "the review is open")
	await press_pad("b")
	await use(page.act_button)
	check(main.screen is ReplayScreen, "the replay is open")
	main.screen.finished.emit()
	await settled()
	check_equal(main.screen.page, HallScreen.Page.HISTORY, "the page afterwards")


func test_an_empty_history_offers_nothing():
	var page = await open_hall(HallScreen.Page.HISTORY)
	check(not page.act_button.is_visible_in_tree(), "Watch is hidden")
	check(page.get_node("%Empty").visible, "it says why")


func test_the_records_show_each_explorers_best_and_the_totals():
	var page = await open_hall(HallScreen.Page.RECORDS, "chronicler")
	var home = main.adventure.home()
	check_equal(page.cards.get_child_count(), home.records().size(), "cards")
	for bests in home.records().filter(func(it): return it.adventures > 0):
		var card = page.cards.get_children().filter(func(it): return bests.title in words_in(it))[0]
		check(str(bests.score) in words_in(card), words_in(card))
	check(str(home.lifetime().cells) in words_in(page.get_node("%Cells")), "cells opened")
