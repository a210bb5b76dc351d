extends "res://tests/support/hands.gd"
## The codex, in the hall and over an adventure.


func test_an_unmet_entry_is_a_silhouette_and_has_no_page():
	var codex = await open_hall(HallScreen.Page.CODEX)
	var tile = codex.selected_tile()
	check(tile.entry.silhouette and tile.picture.modulate.v == 0.0, "it is black")
	check(tr(tile.entry.silhouette) not in words_in(codex), "its name is not told")
	check_equal(codex.home.codex_page("enemy", "rat"), null, "its page")
	check(codex.home.codex_page("keyword", "keyword.focus") != null, "a keyword is always open")


func test_an_enemys_page_has_its_numbers_and_moves():
	var codex = await open_hall(HallScreen.Page.CODEX, "veteran")
	await pick_entry(codex, "spider")
	var words = words_in(codex.leaf)
	var health = codex.home.codex_page("enemy", "spider").figures[0].count
	for wanted in [str(health), tr("move.poison_bite"), tr("level.upper_vaults")]:
		check(wanted in words, "%s in %s" % [wanted, words])


func test_every_section_opens_unshrunk_with_a_board_for_patterns_and_runes():
	var codex = await open_hall(HallScreen.Page.CODEX, "chronicler")
	for section in codex.home.codex_sections():
		await turn_codex(codex, section.id)
		check_equal(section.thing.count, codex.shelf.get_child_count(), section.id)
		check(codex.entries[0].thing.title in words_in(codex.leaf), section.id)
		check_equal(codex.leaf.diagram.visible, section.id in ["pattern", "rune"], section.id)
		check_equal(main.screen.get_node("Fit").get_child(0).scale, Vector2.ONE, section.id)


func test_a_long_page_is_scrolled_by_pad_and_left_returns_to_its_entry():
	device = "pad"
	Preferences.settings.interface_scale = 150
	Preferences.keep()
	var codex = await open_hall(HallScreen.Page.CODEX, "chronicler")
	var tile = await pick_entry(codex, "broodmother")
	check_equal(focused(), codex.reader, "the focus")
	_tap_arrow(Vector2i.DOWN)
	check(codex.reader.scroll_vertical > 0, "it scrolls")
	_tap_arrow(Vector2i.LEFT)
	check_equal(focused(), tile, "the focus after left")


func test_it_opens_at_the_enemy_from_the_pause_menu_and_changes_nothing():
	await launch(["--seed", "codex"])
	var pilot = Autopilot.named("expert")
	while main.screen is not BattleScreen and failures.is_empty():
		await carry_out(JSON.parse_string(pilot.suggest(main.adventure)))
	var saved = FileAccess.get_file_as_string(SlotsMenu.path_of(Preferences.settings.slot))
	device = "pad"
	await press_key(KEY_ESCAPE)
	await use(named("Codex"))
	var codex = modal().codex
	var enemy = main.screen.battle.view().enemies[0].kind
	check_equal(codex.entries[codex.selected].id, enemy, "the open page")
	await turn_codex(codex, "rune", "liar")
	await press_pad("b")
	check(modal() is PauseMenu, "the pause menu is back")
	var after = FileAccess.get_file_as_string(SlotsMenu.path_of(Preferences.settings.slot))
	check(saved and after == saved, "the save is as it was")
