extends "res://tests/support/hands.gd"
## The tutorial, and the tips that follow it.


func test_the_tutorial_by_mouse_alone():
	await _finish_the_tutorial()


func test_the_tutorial_by_keyboard_alone():
	device = "keyboard"
	await _finish_the_tutorial()


func test_the_tutorial_by_pad_alone():
	device = "pad"
	await _finish_the_tutorial()


func test_it_is_offered_once_and_can_be_skipped_and_replayed():
	Preferences.settings.tips = true
	await launch()
	await click(named("New"))
	await click(named("Confirm"))
	await click(named("Skip"))
	await click(named("Confirm"))
	await click(named("New"))
	check(modal() is NewAdventure, "it is not offered again")
	await click(named("Back"))
	await click(named("Tutorial"))
	check_equal(main.screen.lesson_number, 0, "the lesson on a replay")
	check_equal(main.adventure.profile().adventures, 0, "adventures in the profile")


func test_a_lesson_takes_only_the_action_that_it_asks_for():
	await launch()
	await click(named("Tutorial"))
	await click(tile(2, 0))
	await click(named("Next"))
	await click(named("Next"))
	await click(tile(2, 0))
	await click(playing().end_button)
	check_equal(playing().adventure.view().record.turns, 0, "actions taken")


func test_a_tip_is_shown_once_even_after_a_restart():
	Preferences.settings.tips = true
	await launch_sample("fog")
	await frames(2)
	check_equal(named("Title").text, "tip.fog", "the tip")
	await seconds(1.0)
	check_equal(tile(0, 0).modulate.a, 1.0, "the board beneath it has appeared")
	Preferences.settings = PlayerSettings.open("user://settings.json")
	await launch_sample("fog")
	await frames(2)
	check_equal(modal(), null, "the tip, the second time")


func test_every_tip_has_its_strings():
	await launch()
	for topic in main.get_node("FirstTimes").icons:
		for key in ["tip.%s" % topic, "tip.%s.text" % topic]:
			check(tr(key) != key, "no string for %s" % key)


func _finish_the_tutorial():
	Preferences.settings.animation_speed = 100000
	await launch()
	await use(named("Tutorial"))
	var verdicts = []
	while main.screen is Tutorial and failures.is_empty():
		if main.screen.lesson().verb == &"win" and playing().battle.is_over():
			verdicts.append(playing().adventure.view().screen)
			await use(playing().end_button)
		else:
			await _follow(main.screen.lesson())
	check_equal(verdicts, ["reward", "reward"], "both fights are won")


func _follow(lesson):
	var pilot = Autopilot.named("expert")
	match lesson.verb:
		&"":
			await use(named("Next"))
		&"win":
			await carry_out(JSON.parse_string(pilot.suggest(playing().adventure)))
		&"use_item":
			await carry_out({"do": "use", "slot": 0})
		_:
			await carry_out({"do": String(lesson.verb), "at": [lesson.cell.x, lesson.cell.y]})
