extends "res://tests/support/hands.gd"
## The spoils, the campfire, an event and the stairs, as places that are read at a glance.


func test_the_spoils_show_what_the_battle_earned_and_it_adds_up():
	await launch_sample("boss_falls")
	var gold = main.adventure.view().gold
	await carry_out({"do": "dig", "at": [4, 1]})
	while main.screen is BattleScreen:
		await click(main.screen.end_button)
	var said = words_in(named("Earnings"))
	for words in ["Swift win", "Overkill", "Picked up", "tokens"]:
		check(words in said, "%s in %s" % [words, said])
	var shown = 0
	for found in RegEx.create_from_string("\\+(\\d+) gold").search_all(said):
		shown += found.get_string(1).to_int()
	check_equal(shown, main.adventure.view().gold - gold, "the gold")
	await click(named("Leave"))
	check(main.adventure.earnings().is_empty(), "the earnings stay with their spoils")


func test_a_site_has_its_set_piece_or_else_its_icon_on_a_dais():
	await launch_sample("treasure_full_bag")
	var diorama = main.screen.diorama
	check_equal(diorama.drawing.texture.resource_path.get_file(), "treasure.svg", "the set piece")
	check_equal(diorama.explorer.kind, main.adventure.view().explorer, "the explorer")
	check(not diorama.stand_in.visible, "no dais")
	diorama.show_site("site.of_a_mod")
	check(diorama.stand_in.visible and diorama.drawing.texture == null, "the dais")


func test_every_site_with_an_offer_has_a_set_piece():
	var path = ProjectSettings.globalize_path("res://") + "../data/sites.json"
	for site in JSON.parse_string(FileAccess.get_file_as_string(path)):
		check(not site.has("offer") or Art.set_piece(site.id) != null, site.id)


func test_the_things_by_a_campfire_are_taken_by_every_device():
	for each in ["mouse", "keyboard", "pad"]:
		device = each
		await launch_sample("campfire")
		check(main.screen.cards.get_children().all(func(it): return it.prop.visible), "props")
		var torch = main.adventure.view().torch
		await use(main.screen.card_of(1))
		check(main.adventure.view().torch > torch, "relit by " + device)


func test_a_plaque_lights_up_with_the_focus():
	await launch_sample("campfire")
	await press_key(KEY_RIGHT)
	await frames(2)
	var lit = main.screen.cards.get_children().filter(_is_lit)
	check(lit.size() == 1 and lit[0] == focused(), "only the focused one is lit")


func test_the_bag_says_how_to_drop_and_how_to_swap():
	await launch_sample("campfire")
	check_equal(named("BagCaption").get_node("%Advice").text, "bag_caption.drop", "with room")
	await launch_sample("treasure_full_bag")
	check("6/6" in words_in(named("BagCaption")), "the count")
	check_equal(named("BagCaption").get_node("%Advice").text, "bag_caption.swap", "when full")
	await launch_sample("overflow_event")
	check(named("OverflowNote").visible and not named("BagCaption").visible, "overflowing")


func test_a_choice_shows_its_cost_and_its_odds_and_a_closed_one_says_why():
	await launch_sample("event")
	var views = main.adventure.view().encounter.choices
	var toss = views[0].stakes
	check(toss[0].caption == "" and toss[0].stakes[0].harmful, "the cost comes first")
	check_equal(toss[1].caption.to_int() + toss[2].caption.to_int(), 100, "the odds")
	var said = words_in(main.screen.choices.get_child(0))
	for words in [toss[0].stakes[0].label, toss[1].caption, toss[1].stakes[0].label, "nothing"]:
		check(words in said, "%s in %s" % [words, said])
	var closed = main.screen.choices.get_child(1)
	check(closed.disabled and views[1].obstacle in words_in(closed), "the reason")


func test_a_result_shows_each_change_once_and_as_a_picture():
	await launch_sample("event")
	var gold = main.adventure.view().gold
	await carry_out({"do": "choose", "choice": 0})
	var paid = "−%d gold" % (gold - main.adventure.view().gold)
	check_equal(words_in(named("Gains").get_child(0)), paid, "the first change")
	check_equal(named("Gains").get_child(0).get_node("%Picture").key, "ui.gold", "its picture")
	check("You pay" not in named("Text").text, "the story does not repeat it")


func test_a_hidden_choice_shows_only_that_it_is_unknown():
	await launch_sample("event_hidden")
	var views = main.adventure.view().encounter.choices
	var choice = main.screen.choices.get_child(views.find_custom(func(view): return view.hidden))
	var icons = choice.find_children("Picture", "", true, false).map(func(icon): return icon.key)
	check("ui.hidden" in icons and "%" not in words_in(choice), str(icons))


func test_an_event_at_the_camp_has_the_camp_behind_it():
	for sample in ["event_at_camp", "event"]:
		await launch_sample(sample)
		var shown = named("Room").get_node("%Scenery").texture.resource_path
		check_equal("camp.svg" in shown, sample == "event_at_camp", sample)


func test_the_stairs_show_what_each_way_brings():
	await launch_sample("stairs")
	var stairs = main.adventure.view().stairs
	check("+%d health" % stairs.rest in words_in(main.screen.press_on), "the rest")
	check("+%d tokens" % stairs.exit_tokens in words_in(main.screen.walk_out), "the tokens")


func _is_lit(card):
	var plaque = card.get_node("%Plaque")
	return plaque.get_theme_stylebox("panel") == plaque.lit
