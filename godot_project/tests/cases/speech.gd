extends "res://tests/support/hands.gd"
## The explorer's bubble.

const LONG = "There: one stroke, fifty years late. I shall take a mark off for that. Now, home."


func test_a_line_is_said_once_and_stays_on_the_portrait():
	var speech = await _enter_a_battle()
	var line = main.adventure.view().remark
	check(not line.is_empty() and speech.said() == line, "the battle is greeted")
	await seconds(speech.least_time + speech.byte_time * line.length() + 2.5)
	main.screen.refresh()
	check_equal([speech.said(), speech.modulate.a], ["", 0.0], "the bubble afterwards")
	check(line in await tooltip_of(named("TopBar").get_node("%Explorer")), "the portrait has it")


func test_an_old_line_is_not_said():
	await _enter_a_battle()
	await click(main.screen.chamber.hint_button)
	await launch()
	await click(named("Continue"))
	check(not main.adventure.view().remark.is_empty(), "there is an old line")
	check_equal(main.screen.stage.speech.said(), "", "the bubble")


func test_it_takes_no_input_and_covers_no_intent_or_health():
	for percent in [100, 150]:
		Preferences.settings.interface_scale = percent
		Preferences.apply()
		for sample in ["three_tethers", "first_mother"]:
			await launch_sample(sample)
			var stage = main.screen.stage
			stage.speech.say("face.warden_sly", LONG)
			await frames(6)
			var bubble = stage.speech.get_global_rect()
			var where = "%s at %d" % [sample, percent]
			check(stage.get_global_rect().encloses(bubble), where + ": it is on the stage")
			for fighter in stage.enemies.get_children() + [stage.fighter(-1)]:
				for part in [fighter.intent, fighter.health_bar]:
					var covered = part.visible and bubble.intersects(part.get_global_rect())
					check(not covered, "%s: %s" % [where, part.name])
			for part in [stage.speech] + stage.speech.find_children("*", "Control"):
				check_equal(part.mouse_filter, Control.MOUSE_FILTER_IGNORE, part.name)


func test_the_line_about_a_victory_waits_for_the_spoils():
	await launch_sample("boss_falls")
	var speech = main.screen.stage.speech
	var said = []
	var note = func(): said.append(speech.said())
	get_tree().process_frame.connect(note)
	await carry_out({"do": "dig", "at": [4, 1]})
	while not main.screen.battle.is_over() and failures.is_empty():
		await click(main.screen.end_button)
	get_tree().process_frame.disconnect(note)
	var view = main.adventure.view()
	check(view.remark_is_new and view.remark not in said, "the clash does not give it away")
	await click(main.screen.end_button)
	check_equal(named("Speech").said(), view.remark, "the line at the spoils")


func _enter_a_battle():
	await launch(["--seed", "hints"])
	while main.screen is not BattleScreen and failures.is_empty():
		await carry_out(JSON.parse_string(Autopilot.named("expert").suggest(main.adventure)))
	return main.screen.stage.speech
