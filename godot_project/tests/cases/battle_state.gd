extends "res://tests/support/hands.gd"
## The battle screen shows what decides a result, and advises only what can be done.


func test_the_end_button_counts_the_rap_of_relics():
	await _begin_a_battle_with({"on": "stop", "effects": [{"board": {"rap": 1}}]})
	for mark in 3:
		await click(_flaggable_tile(), MOUSE_BUTTON_RIGHT)
	var view = main.screen.battle.view()
	var promised = main.screen.end_button.get_node("%Detail").text
	main.screen.battle.stop()
	check_equal(main.screen.battle.view().rap - view.rap, view.ap + 1, "RAP gained")
	check_equal(promised, "+%d RAP" % (view.ap + 1), "RAP promised")


func test_the_advice_at_a_forced_guess_follows_the_pool_and_the_flags():
	await launch_sample("forced_guess")
	check(_message().ends_with("take a risk, or refresh for a new chamber."), _message())
	await click(tile(1, 2), MOUSE_BUTTON_RIGHT)
	check(_message().ends_with("refresh once your controls are judged."), _message())


func test_the_advice_on_an_overflow_names_the_button():
	await launch_sample("full_bag")
	await click(main.screen.bag.get_child(0))
	check(_message().begins_with("Your bag overflows") and "{" not in _message(), _message())


func test_a_relic_shows_its_count_on_its_picture_and_in_its_tooltip():
	await _begin_a_battle_with({"on": "dig", "every": 4, "effects": [{"attack": 1}]})
	var relics = named("TopBar").get_node("%Relics").get_children()
	check_equal(relics.map(_count_on), ["0/4"], "the counts")
	var pilot = Autopilot.named("expert")
	var action = {}
	while action.get("do") != "dig" and failures.is_empty():
		action = JSON.parse_string(pilot.suggest(main.adventure))
		await carry_out(action)
	# The panels catch up one in each frame.
	await seconds(0.5)
	check_equal(_count_on(relics[0]), "1/4", "after a dig")
	check("So far: 1 of 4." in await tooltip_of(relics[0]), "the tooltip")


func test_wards_and_free_flags_are_counted_beside_the_ap():
	await launch_sample("battle")
	check(not _safeguard("Wards").visible and not _safeguard("FreeFlags").visible, "none is held")
	await launch_sample("forced_guess")
	check("Wards: 1." in await tooltip_of(_safeguard("Wards")), "a ward")
	check_equal(_safeguard("FreeFlags").get_node("Value").text, "1", "free flags")
	await click(tile(3, 3), MOUSE_BUTTON_RIGHT)
	check_equal(_safeguard("FreeFlags").get_node("Value").text, "0", "after one")
	await click(main.screen.end_button)
	check_equal(_safeguard("FreeFlags").get_node("Value").text, "1", "in the next round")
	check(not _safeguard("Wards").visible, "the wrong flag has spent the ward")


func test_the_board_says_whether_it_is_still_flawless():
	await launch_sample("battle")
	check("No mistake" in await tooltip_of(_safeguard("Flawless")), "at first")
	await click(tile(5, 1))
	check("cannot be flawless" in await tooltip_of(_safeguard("Flawless")), "after a stir")


func test_a_tool_that_cannot_be_used_says_why():
	await launch_sample("battle")
	var rod = main.screen.bag.get_child(3)
	check("use it now" in await tooltip_of(rod), "while digging")
	await click(main.screen.end_button)
	check("The digging is over" in await tooltip_of(rod), "in the item window")


func test_the_lethal_question_offers_items_only_if_there_are_any():
	await launch_sample("lethal")
	await click(main.screen.end_button)
	check("Items" not in named("Text").text, named("Text").text)
	await click(named("Back"))
	Debugger.attach(main.adventure).command("give healing_draught")
	await click(main.screen.end_button)
	check("Items" in named("Text").text, named("Text").text)


func test_the_next_target_is_chosen_by_key_and_by_pad_and_wraps_round():
	await launch_sample("battle")
	await press_key(KEY_T)
	check_equal(_aims(), [false, true], "after the key")
	await press_pad("lb")
	check_equal(_aims(), [true, false], "after the pad")


func test_the_shortcuts_do_nothing_once_the_battle_has_ended():
	await launch_sample("big_blow")
	await click(tile(4, 3))
	check(main.screen.battle.is_over(), "the battle is over")
	var turns = main.adventure.view().record.turns
	for key in [KEY_T, KEY_H, KEY_R, KEY_F, KEY_N]:
		await press_key(key)
	check_equal(main.adventure.view().record.turns, turns, "turns")


func _aims():
	var enemies = main.screen.battle.view().enemies
	var shown = enemies.map(func(each): return main.screen.stage.fighter(each.number).aim.visible)
	check_equal(shown, enemies.map(func(each): return each.targeted), "the mark is on the target")
	return shown


func _flaggable_tile():
	var board = main.screen.battle.board()
	for y in board.view().size.y:
		for x in board.view().size.x:
			var preview = board.preview(Vector2i(x, y))
			if preview.dig_cost >= 0 and preview.flag_cost >= 0:
				return tile(x, y)


## The relic comes from a mod, so that no retuning changes it.
func _begin_a_battle_with(hook):
	var folder = ProjectSettings.globalize_path("user://one_relic")
	var relics = JSON.stringify([{"id": "trinket", "price": 1, "hooks": [hook]}])
	DirAccess.make_dir_absolute(folder)
	FileAccess.open(folder.path_join("relics.json"), FileAccess.WRITE).store_string(relics)
	await launch(["--data", folder, "--seed", "sample"])
	Debugger.attach(main.adventure).command("give trinket")
	var way = JSON.parse_string(Autopilot.named("expert").suggest(main.adventure))
	main.adventure.travel(Vector2i(way.at[0], way.at[1]))
	main.show_adventure()
	await settled()
	check(main.screen is BattleScreen, "the first site is a battle")


func _count_on(badge):
	return badge.get_node("Progress").text


func _safeguard(title):
	return main.screen.chamber.get_node("%Safeguards").get_node(title)


func _message():
	return main.screen.chamber.message.text.text
