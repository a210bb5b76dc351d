extends "res://tests/support/hands.gd"
## Quitting, continuing and saves gone wrong, as the player meets them.

const SAVE = "user://slot-1.json"


func test_continue_resumes_mid_round():
	await _into_a_battle()
	var before = _picture_of_the_battle()
	await launch()
	await click(named("Continue"))
	check_equal(_picture_of_the_battle(), before, "the battle")


func test_a_released_save_goes_on_in_its_own_edition_and_the_next_adventure_in_the_newest():
	var project = ProjectSettings.globalize_path("res://")
	DirAccess.copy_absolute(project.path_join("../tests/saves/v1/battle-ice.json"), SAVE)
	await launch()
	await click(named("Continue"))
	await click(main.screen.end_button)
	check_equal(main.adventure.view().edition, 1, "the edition that goes on")
	main.adventure.depart(NewAdventure.departure_of(AdventureKind.SEEDED, "next"))
	check(main.adventure.view().edition > 1, "the next adventure's edition")


func test_quitting_during_the_settlement_does_not_rewind_it():
	await _into_a_battle()
	await _into_the_clash()
	await launch()
	await click(named("Continue"))
	check_equal(main.screen.battle.view().round, 2, "the round")


func test_continue_resumes_in_the_item_window():
	await _into_a_battle()
	main.screen.battle.stop()
	await launch()
	await click(named("Continue"))
	check_equal(focused(), main.screen.end_button, "the focus")
	await click(main.screen.end_button)
	check_equal(main.screen.battle.view().round, 2, "the round")


func test_a_damaged_save_is_kept_and_the_last_good_one_is_loaded():
	await _into_a_battle()
	quit_game()
	FileAccess.open(SAVE, FileAccess.WRITE).store_string('{"version": 1, "chec')
	await launch()
	check("damaged" in named("Text").text, "the player is told")
	check(_has_a_date(named("Text").text), "the backup's date")
	check_equal(FileAccess.get_file_as_string(SAVE + ".damaged-1"), '{"version": 1, "chec', "kept")
	await click(named("Back"))
	await click(named("Continue"))
	check(main.screen is BattleScreen, "the battle goes on")


func test_a_missing_save_gives_way_to_its_backup():
	await _into_a_battle()
	quit_game()
	DirAccess.remove_absolute(SAVE)
	check_equal(Adventure.peek(SAVE).adventures, 1, "the slot menu's profile")
	await launch()
	check("missing" in named("Text").text and _has_a_date(named("Text").text), named("Text").text)
	await click(named("Back"))
	await click(named("Continue"))
	check(main.screen is BattleScreen, "the battle goes on")


func test_a_newer_save_is_named_in_the_slot_menu_despite_its_backup():
	await _into_a_battle()
	quit_game()
	FileAccess.open(SAVE, FileAccess.WRITE).store_string('{"version": 9999}')
	await launch()
	check("newer version" in named("Text").text, named("Text").text)
	await click(named("Back"))
	await click(named("Slots"))
	check("newer version" in words_in(modal().columns.get_child(0)), "the slot's card")


func test_settings_that_cannot_be_written_are_reported_once():
	await launch()
	Preferences.settings = PlayerSettings.open("user://absent/settings.json")
	Preferences.settings.save()
	await settled()
	check("settings could not be saved" in named("Text").text, "the player is told")
	await click(named("Back"))
	Preferences.settings.save()
	await settled()
	check_equal(modal(), null, "a second notice")


func test_a_seed_on_the_command_line_asks_before_ending_an_adventure():
	await launch(["--seed", "first"])
	await launch(["--seed", "second"])
	await click(named("Back"))
	check_equal(main.adventure.view().seed, "first", "the seed after declining")
	await launch(["--seed=second"])
	await click(named("Confirm"))
	check_equal(main.adventure.view().seed, "second", "the seed after agreeing")


func test_typed_seeds_survive_the_entry_box_and_the_save():
	for typed in ["9007199254740993", "18446744073709551615", "menu.back", "[b]{level}%s 种子"]:
		await reset()
		await launch()
		await click(named("New"))
		named("Seed").text = typed
		await click(named("Begin"))
		await launch()
		await click(named("Continue"))
		await press_key(KEY_ESCAPE)
		check_equal(named("Seed").atr(named("Seed").text), typed, "the seed as shown")
		await click(named("Leave"))
		await click(named("New"))
		await click(named("Begin"))
		await click(named("Confirm"))
		check(main.adventure.view().seed != typed, "the next adventure has a seed of its own")
		quit_game()


func test_an_unknown_option_is_named():
	await launch(["--sede", "x"])
	check("--sede" in named("Text").text, "the option is named")


func test_an_option_without_effect_is_named():
	await launch(["--seed", "first", "--seed", "last"])
	check("--seed was given more than once" in named("Text").text, named("Text").text)
	check_equal(main.adventure.view().seed, "last", "the seed")
	await launch(["--seed", "x", "--replay", "absent.jsonl"])
	check("--seed has no effect" in named("Text").text, named("Text").text)
	await launch(["--seed", "x", "--odd"])
	check("was not started" in named("Text").text, named("Text").text)


func _has_a_date(text):
	return RegEx.create_from_string("\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d").search(text) != null


func _into_a_battle():
	await launch(["--seed", "saves"])
	var pilot = Autopilot.named("expert")
	while failures.is_empty() and (main.screen is not BattleScreen or _ap() > 5):
		await carry_out(JSON.parse_string(pilot.suggest(main.adventure)))


func _into_the_clash():
	while not main.screen.get_node("ClashDirector").is_playing():
		await settled()
		tap(named("Confirm") if modal() != null else main.screen.end_button)


func _ap():
	return main.screen.battle.view().ap


func _picture_of_the_battle():
	var battle = main.screen.battle
	var board = battle.board().view()
	return [board.faces, board.badges, board.explorer, battle.view().ap, battle.forecast().summary]
