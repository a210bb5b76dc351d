extends "res://tests/support/hands.gd"
## Bots play the shipped tables from the title screen, through real input events.

## No bot wins or loses every time, so each test has this many seeds to reach its ending.
const SEEDS = 8


func test_the_expert_conquers_every_level_by_mouse():
	check_equal(await _play_to("conquered", "expert", false), "conquered", "the ending")
	check(main.adventure.profile().tokens > 0, "tokens were paid")
	check_equal(main.adventure.profile().wins, 1, "wins")


func test_the_novice_dies_by_mouse():
	check_equal(await _play_to("died", "novice", false), "died", "the ending")
	await use(main.screen.done_button)
	check(not named("Continue").visible, "a dead explorer cannot continue")


func test_a_level_by_keyboard_alone():
	device = "keyboard"
	check_equal(await _play_to("walked_out", "expert", true), "walked_out", "the ending")


func test_a_level_by_pad_alone():
	device = "pad"
	check_equal(await _play_to("walked_out", "expert", true), "walked_out", "the ending")


func _play_to(wanted, bot, walk_out):
	Preferences.settings.animation_speed = 100000
	Preferences.settings.tips = true
	var ending = ""
	for attempt in SEEDS:
		if ending != wanted and failures.is_empty():
			await launch(["--seed", "%s %d" % [bot, attempt]])
			ending = await play_out(bot, walk_out)
	return ending
