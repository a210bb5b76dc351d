extends "res://tests/support/hands.gd"
## Relics on cards, in tooltips, in the top bar and in the codex.


func test_a_tooltip_has_the_rarity_build_curse_and_flavour():
	await launch_sample("stall")
	var told = await tooltip_of(named("TopBar").relic("relic.iron_maiden"))
	var relic = main.adventure.view().relics[3].relic
	for part in [
		relic.effects, relic.curse, relic.builds[0].title, tr("relic.iron_maiden.flavour")
	]:
		check_equal(told.split("\n").count(part.get_slice("\n", 0)), 1, "%s in %s" % [part, told])
	check(tr("rarity.%s" % relic.rarity) in told.to_lower(), told)
	var curse = Tips.panel.find_child("Curse", true, false)
	check_equal(curse.get_theme_color("font_color"), Art.colour("curse"), "the curse's colour")


func test_the_parts_of_a_description_make_its_whole_text():
	for thing in Adventure.sample("twenty_relics").view().relics:
		var parts = [thing.relic.effects, thing.relic.curse, thing.relic.state]
		check_equal("\n".join(parts.filter(func(part): return part != "")), thing.text, thing.title)


func test_a_relic_without_a_line_of_flavour_shows_none():
	var strings = load("res://locale/flavour.en.po")
	var key = "relic.iron_stakes.flavour"
	var flavour = strings.get_message(key)
	strings.erase_message(key)
	await launch_sample("stall")
	var told = await tooltip_of(named("TopBar").relic("relic.iron_stakes"))
	strings.add_message(key, flavour)
	check(key not in told and flavour not in told, told)


func test_a_badge_shows_tempering_a_curse_and_charges():
	await launch_sample("stall")
	var marks = func(id): return named("TopBar").relic("relic." + id).marks
	check(marks.call("barbed_seal").tempered.visible, "tempered")
	check(marks.call("iron_maiden").curse.visible, "cursed")
	check_equal(marks.call("jailers_keys").charges.text, "9", "charges")
	check(
		marks.call("iron_stakes").get_children().all(func(mark): return not mark.visible), "plain"
	)


func test_the_top_bar_holds_twenty_relics_side_by_side():
	for percent in [100, 150]:
		Preferences.settings.interface_scale = percent
		Preferences.apply()
		await launch_sample("twenty_relics")
		var shelf = named("TopBar").get_node("%Relics")
		var edge = 0.0
		check_equal(shelf.get_child_count(), 20, "relics")
		for badge in shelf.get_children():
			check(badge.position.x >= edge and badge.size.x >= 28.0, str(badge.get_rect()))
			edge = badge.get_rect().end.x
		check(edge <= shelf.size.x, "the last is on the shelf")


func test_the_first_spoils_say_which_build_each_relic_starts():
	await launch_sample("first_relic")
	check_equal(named("Text").text, tr("reward.pick_build"), "the line")
	var wares = main.adventure.view().offer.wares
	for index in wares.size():
		var banner = main.screen.card_of(index).get_node("%BuildBanner")
		var build = wares[index].thing.relic.builds[0]
		check(banner.visible and build.title in banner.get_node("%Title").text, build.title)
	await launch_sample("treasure_full_bag")
	check_equal(named("Text").text, tr("reward.pick_one"), "any other offer")


func test_a_card_leaves_the_glossary_to_its_tooltip():
	await launch_sample("stall")
	var wares = main.adventure.view().offer.wares
	await click(main.screen.card_of(wares.find_custom(func(ware): return ware.needs_room)))
	var flask = main.adventure.view().bag[1].thing
	var card = modal().rows.get_child(1)
	check_equal(card.get_node("%Text").words, flask.gist, "the card")
	check_equal(await tooltip_of(card), flask.combo, "the reaction to try")
	check(tr("status.fire") in defined(), str(defined()))


func test_descriptions_have_the_numbers_of_the_level():
	var early = Adventure.sample("treasure_full_bag").view()
	var late = Adventure.sample("late_control")
	var knives = [early.bag[0], late.view().bag[0], late.battle().view().bag[0]]
	var damage = knives.map(func(knife): return _first_number(knife.thing.text))
	var wanted = float(damage[0]) * late.view().potency / early.potency
	check(absf(damage[1] - wanted) <= float(late.view().potency) / early.potency, str(damage))
	check_equal(damage[2], damage[1], "in the battle's bag")


func test_the_last_relic_of_the_codex_is_reached_by_pad():
	device = "pad"
	await launch_sample("veteran")
	main._show_hall()
	await settled()
	await use(named("Tabs").get_child(HallScreen.Page.CODEX))
	var sections = main.adventure.home().codex_sections()
	var relics = sections.find_custom(func(each): return each.id == "relic")
	var codex = main.screen.open_page()
	await use(codex.section_button("relic"))
	check(codex.leaf.get_node("%Flavour").visible, "a found relic has its flavour")
	await frames(2)
	var last = codex.shelf.get_child(-1)
	check_equal(last.get_index() + 1, sections[relics].thing.cap, "entries")
	await use(last)
	check(get_viewport().get_visible_rect().encloses(last.get_global_rect()), "it is in view")


func test_every_explorer_fits_the_menu_unshrunk_and_is_described():
	await launch()
	await click(named("New"))
	check_equal(modal().get_node("Fit").get_child(0).scale, Vector2.ONE, "the menu's scale")
	var place = named("Explorers").global_position
	for card in named("Explorers").get_children():
		point_at(card)
		await frames()
		for line in card.explorer.text.split("\n").slice(1):
			check(line in named("Details").words, "%s: %s" % [card.explorer.id, line])
		await frames(2)
		check_equal(named("Explorers").global_position, place, "the cards stay put")


func _first_number(text):
	return int(RegEx.create_from_string("\\d+").search(text).get_string())
