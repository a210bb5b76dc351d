extends "res://tests/support/case.gd"
## What the board tells the player: hints, post-mortems, notes, refusals and the solution.


func test_a_hint_lights_its_clues_and_gives_its_reason():
	await launch_sample("battle_start")
	var hints = main.screen.battle.view().hints
	await click(main.screen.chamber.hint_button)
	var advice = main.screen.chamber.grid.marks.advice
	check(not advice.clues.is_empty(), "clues are lit")
	check(_message().begins_with("The lit") and "{" not in _message(), _message())
	check_equal(main.screen.battle.view().hints, hints - 1, "hints left")


func test_a_stir_brings_a_post_mortem():
	await launch_sample("battle")
	await click(tile(5, 1))
	check(_message().begins_with("This could be proven."), _message())
	check_equal(main.screen.chamber.grid.marks.advice.cell, Vector2i(5, 1), "its cell")


func test_a_backlash_brings_a_post_mortem_into_the_next_round():
	await launch_sample("battle")
	await click(tile(5, 5), MOUSE_BUTTON_RIGHT)
	await click(main.screen.end_button)
	await click(main.screen.end_button)
	check_equal(main.screen.chamber.grid.marks.advice.cell, Vector2i(5, 5), "its cell")
	check_equal(main.screen.battle.board().view().marks[5 * 8 + 5], "known_safe", "the cell")


func test_note_mode_pencils_and_spends_nothing():
	await launch_sample("battle")
	await click(main.screen.chamber.get_node("%Note"))
	for mark in ["note_mine", "note_safe", ""]:
		await click(tile(3, 6))
		check_equal(main.screen.battle.board().view().marks[6 * 8 + 3], mark, "the note")
	check_equal(main.screen.battle.view().ap, 3, "AP")


func test_digging_a_cell_noted_as_a_hazard_asks_first():
	await launch_sample("forced_guess")
	await click(tile(3, 3), MOUSE_BUTTON_MIDDLE)
	await click(tile(3, 3))
	check_equal(named("Text").text, tr("guard.noted"), "the question")
	await click(named("Back"))
	check_equal(main.screen.battle.view().ap, 8, "AP after a no")
	await click(tile(3, 3))
	await click(named("Confirm"))
	check_equal(main.screen.battle.view().ap, 7, "AP after a yes")
	for turn in 2:
		await click(tile(1, 3), MOUSE_BUTTON_MIDDLE)
	await click(tile(1, 3))
	check_equal(main.screen.battle.view().ap, 6, "a cell noted as safe is dug at once")


func test_a_refusal_names_its_cause():
	await launch_sample("battle")
	await click(tile(7, 7))
	check(_message().begins_with("Out of reach"), _message())
	check_equal(main.screen.battle.view().ap, 3, "AP")


func test_the_last_safe_cell_is_announced():
	await launch_sample("nearly_flawless")
	check(_message().begins_with("One safe cell remains"), _message())


func test_the_solution_is_shown_when_the_battle_ends():
	await launch_sample("lethal")
	var board = main.screen.battle.board().view()
	await click(main.screen.end_button)
	await click(named("Confirm"))
	await click(main.screen.end_button)
	var tiles = main.screen.chamber.grid.get_node("Tiles").get_children()
	var shown = tiles.filter(func(each): return each.get_node("Sign").texture != null)
	check_equal(shown.size(), board.mines, "mines shown")


func test_right_and_wrong_flags_sound_alike():
	var heard = []
	for cell in [Vector2i(5, 1), Vector2i(5, 0)]:
		await launch_sample("battle")
		var sounds = []
		var listen = func(effect): sounds.append(effect)
		Sound.played.connect(listen)
		await click(tile(cell.x, cell.y), MOUSE_BUTTON_RIGHT)
		await seconds(1.0)
		Sound.played.disconnect(listen)
		heard.append([sounds.slice(-1), main.screen.battle.forecast().summary, _message()])
	check_equal(heard[0], heard[1], "sound, forecast and message")


func test_after_a_collapse_the_panels_catch_up_by_themselves():
	await launch_sample("largest_collapse")
	var before = _words()
	await click(tile(1, 1))
	await seconds(1.5)
	var caught_up = _words()
	main.screen.refresh()
	check(caught_up != before and caught_up.size() > before.size(), "there is more to read")
	check_equal(caught_up, _words(), "the words on show")


func _words():
	var labels = main.screen.find_children("*", "Label", true, false)
	var shown = labels.filter(func(label): return label.is_visible_in_tree() and label.text != "")
	return shown.map(func(label): return label.text)


func _message():
	return main.screen.chamber.message.text.text
