extends "res://tests/support/hands.gd"
## `--replay` and `--debug`.

const REPLAY = "user://slot-1.replays/adventure-1.jsonl"


func test_a_replay_plays_back_with_pause_and_step():
	Preferences.settings.animation_speed = 100000
	await launch(["--seed", "replayed"])
	var pilot = Autopilot.named("expert")
	while main.adventure.view().record.battles_won == 0 and failures.is_empty():
		await carry_out(JSON.parse_string(pilot.suggest(main.adventure)))
	var played = _figures(main.adventure)
	Preferences.settings.animation_speed = 100
	await launch(["--replay", REPLAY])
	await click(named("Step"))
	await seconds(3.0)
	check_equal(main.screen.playback.position, 1, "steps while paused")
	await press_key(KEY_H)
	await click(main.screen.shown.end_button)
	check_equal(main.screen.adventure.view().record.turns, 1, "actions after the watcher's input")
	Preferences.settings.animation_speed = 100000
	await click(named("Pause"))
	while not named("Pause").button_pressed:
		await frames()
	check_equal(_figures(main.screen.adventure), played, "where the replay ends")
	await click(named("Leave"))
	check_equal(_figures(main.adventure), played, "the save")


func test_a_replay_made_with_other_tables_says_so():
	await launch(["--seed", "replayed"])
	var header = JSON.parse_string(FileAccess.get_file_as_string(REPLAY))
	var changed = FileAccess.get_file_as_string(REPLAY).replace(header.tables, "0")
	FileAccess.open("user://other.jsonl", FileAccess.WRITE).store_string(changed)
	await launch(["--replay", "user://other.jsonl"])
	check("other tables" in named("Text").text, named("Text").text)


func test_a_missing_replay_is_named():
	await launch(["--replay", "user://nothing.jsonl"])
	check("nothing.jsonl" in named("Text").text, named("Text").text)


func test_the_console_changes_the_game_and_nothing_is_saved():
	await launch(["--debug", "--seed", "debugged"])
	await press_key(KEY_F3)
	await _type("level 3")
	await _type("give echo_stone")
	var view = main.adventure.view()
	check_equal([view.level, view.relics[-1].icon], [3, "relic.echo_stone"], "level and relic")
	check("`moon`" in await _type("give moon"), "an unknown id is named")
	await carry_out(JSON.parse_string(Autopilot.named("expert").suggest(main.adventure)))
	await _type("react oil fire")
	var lines = main.screen.battle.forecast().lines
	check(
		lines.any(func(line): return line.icon == "reaction.explosion"), "the reaction is foreseen"
	)
	check("hazard" in main.get_node("DebugPanel").debugger.cell(Vector2i.ZERO), "a cell is shown")
	main.adventure.abandon()
	await launch()
	check_equal(main.adventure.profile().adventures, 0, "adventures in the profile")


func _type(line):
	var panel = main.get_node("DebugPanel")
	panel.console.text = line
	panel.console.grab_focus()
	panel.console.edit()
	await press_key(KEY_ENTER)
	return panel.answer.text


func _figures(adventure):
	var view = adventure.view()
	return [view.screen, view.health, view.gold, view.record.turns]
