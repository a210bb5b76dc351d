extends "res://tests/support/hands.gd"
## Keywords in rules text, and their definitions.

const TEXT = preload("res://widgets/keyword_text/keyword_text.tscn")

## Stands where the pointer should go.
var _pointer


func test_it_wraps_and_grows_as_a_label_does_and_reads_no_markup():
	var words = "[b]Some[/b] long [color=red]words that need a second line, and a third."
	var column = VBoxContainer.new()
	column.custom_minimum_size.x = 180
	var label = Label.new()
	label.theme_type_variation = &"Body"
	label.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	label.text = words
	var text = TEXT.instantiate()
	text.words = words
	column.add_child(label)
	column.add_child(text)
	add_child(column)
	for percent in [150, 100]:
		TextSize.set_percent(percent)
		await frames(3)
		check_equal(text.get_line_count(), label.get_line_count(), "lines at %d%%" % percent)
		check(absf(text.size.y / label.size.y - 1) < 0.1, "%s for %s" % [text.size, label.size])
	check_equal(text.get_parsed_text(), words, "the words")
	column.queue_free()


func test_a_things_text_is_plain_and_its_keywords_are_known():
	for locale in ["en", "zh_CN"]:
		TranslationServer.set_locale(locale)
		var named_here = {}
		for thing in Adventure.sample("twenty_relics").view().relics:
			var runs = Keywords.runs(thing.text)
			check("<" not in thing.text, thing.text)
			check_equal("".join(runs.map(func(run): return run.words)), thing.text, "the runs")
			for run in runs:
				named_here[run.keyword] = run.words
		check_equal(named_here.get("keyword.ap"), tr("keyword.ap"), "a term")
		check_equal(named_here.get("status.frost"), tr("status.frost"), "a status")
	TranslationServer.set_locale("en")


func test_a_players_words_have_no_keywords():
	await launch_sample("twenty_relics")
	for words in ["Focus", "Fire Flask", "<focus:Focus>", "[url=keyword.focus]Focus[/url]"]:
		var text = TEXT.instantiate()
		text.words = words
		add_child(text)
		check_equal(text.get_parsed_text(), words, "the words")
		check(Glossary.keywords_in(words).is_empty(), words)
		text.queue_free()


func test_a_tooltip_has_its_definitions_under_it_and_not_in_it():
	await launch_sample("stall")
	var flask = main.adventure.view().bag[1].thing
	var told = await tooltip_of(_slot_of(1))
	check(flask.gist in told and flask.glossary.get_slice("\n", 0) not in told, told)
	check(tr("status.fire") in defined(), str(defined()))
	check(
		Tips.panel.definitions.global_position.y >= Tips.panel.main.get_global_rect().end.y,
		"under it"
	)
	check(get_viewport().get_visible_rect().encloses(Tips.panel.get_global_rect()), "in view")


func test_a_card_defines_its_keywords_by_every_device():
	for each in ["mouse", "keyboard", "pad"]:
		device = each
		await launch_sample("first_relic")
		var card = main.screen.card_of(1)
		var keywords = Array(Glossary.keywords_in(Glossary.text_in(card)))
		if each == "mouse":
			point_at(card.get_node("%Text"))
		else:
			await _bring_focus_to(main.screen.card_of(0))
			await _bring_focus_to(card)
		await seconds(Tips.delay + 0.1)
		check(not keywords.is_empty(), "the card has keywords")
		for keyword in keywords:
			check(tr(keyword) in defined(), "%s by %s: %s" % [keyword, each, defined()])


func test_a_focused_cards_definitions_leave_the_heading_and_the_cards_in_view():
	device = "pad"
	for percent in [100, 150]:
		Preferences.settings.interface_scale = percent
		Preferences.apply()
		for sample in ["first_relic", "elite_reward"]:
			await launch_sample(sample)
			var heading = [named("Title"), named("Text")] + named("Earnings").get_children()
			await press_pad(Vector2i.RIGHT)
			for card in main.screen.cards.get_children():
				await _bring_focus_to(card)
				await seconds(Tips.delay + 0.1)
				var what = "%s at %d%%" % [card.accessibility_name, percent]
				if Glossary.keywords_in(Glossary.text_in(card)).is_empty():
					continue
				check(Tips.panel.visible, "the definitions of " + what)
				# Large text leaves no room beside the row.
				var cards = main.screen.cards.get_children() if percent == 100 else [card]
				for part in heading + cards:
					var covers = Tips.panel.get_global_rect().intersects(part.get_global_rect())
					check(not covers, "%s covers %s" % [what, part.name])


func test_a_keyword_is_defined_while_it_is_pointed_at_and_lets_a_click_through():
	await launch_sample("first_relic")
	var text = TEXT.instantiate()
	text.words = Keywords.say("help.stir.text")
	text.set_width(900)
	main.screen.add_child(text)
	await frames(2)
	check(await _point_at_keyword(text, "keyword.ambush"), "the word is found")
	await seconds(Tips.delay + 0.1)
	check_equal(defined(), [tr("keyword.ambush")], "on the word")
	_point_within(text, Vector2(4, 8))
	await seconds(Tips.delay + 0.1)
	check_equal(defined(), [], "beside it")
	text.queue_free()
	var on_card = main.screen.card_of(1).get_node("%Text")
	check(await _point_at_keyword(on_card, Glossary.keywords_in(on_card.words)[0]), "on a card")
	await click(_pointer)
	check_equal(main.adventure.view().relics.size(), 1, "relics")


func test_a_definition_has_the_amounts_of_the_level():
	var adventure = Adventure.sample("late_control")
	var texts = [false, true].map(
		func(it): return Keywords.about("status.fire", adventure, it).text
	)
	check(texts[0] != texts[1], str(texts))
	check_equal(Keywords.about("status.gone", adventure, false), null, "an unknown keyword")


func test_an_item_has_its_flavour_in_its_tooltip():
	await launch_sample("stall")
	var flask = main.adventure.view().bag[1].thing
	check_equal(flask.flavour, tr("item.fire_flask.flavour"), "the flavour")
	check(flask.flavour in await tooltip_of(_slot_of(1)), "the tooltip")
	check(flask.flavour not in flask.text, "the text")


func test_the_codex_defines_an_entrys_keywords_with_no_pointer():
	device = "pad"
	await launch_sample("veteran")
	main._show_hall()
	await settled()
	await use(named("Tabs").get_child(HallScreen.Page.CODEX))
	var codex = main.screen.open_page()
	await use(codex.section_button("reaction"))
	await frames(5)
	var keywords = Glossary.keywords_in(codex.leaf.get_node("%Text").words)
	var panels = codex.leaf.get_node("%Definitions")
	check(tr(keywords[0]) in words_in(panels), words_in(panels))
	check(codex.leaf.get_global_rect().grow(1).encloses(panels.get_global_rect()), "its room")


func _slot_of(index):
	return _control_for({"do": "sell_item", "slot": index})


func _point_within(control, spot):
	if not is_instance_valid(_pointer):
		_pointer = Control.new()
		main.add_child(_pointer)
	_pointer.global_position = control.get_global_transform() * spot
	point_at(_pointer)


func _point_at_keyword(text, keyword):
	for y in range(10, int(text.size.y), 18):
		for x in range(0, int(text.size.x), 14):
			_point_within(text, Vector2(x, y))
			await frames()
			if text.pointed_at == keyword:
				return true
	return false


func test_a_tap_goes_through_a_tooltip_to_what_it_covers():
	await launch_sample("battle")
	await tooltip_of(main.screen.chamber.refresh_button)
	var texts = Tips.panel.find_children("*", "RichTextLabel", true, false)
	var shown = texts.filter(func(text): return text.is_visible_in_tree())
	check(shown.size() > 1, "the tooltip has its words and a definition")
	for text in shown:
		point_at(text)
		var reached = get_viewport().gui_get_hovered_control()
		check(reached == null or not Tips.is_ancestor_of(reached), "the tooltip takes the pointer")
