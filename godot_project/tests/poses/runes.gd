extends "res://tests/support/camera.gd"
## Runes, rock and odds in play.


func pose_rune_pointed():
	await _point("runes", 2, 2)


func pose_covered_rune_pointed():
	await _point("shaped", 1, 7)


func pose_rock_pointed():
	await _point("shaped", 6, 3)


func pose_odds_pointed():
	await _point("forced_guess", 3, 3)


func pose_rune_hint():
	await launch_sample("rune_knight")
	await click(tile(1, 1))
	await click(tile(0, 2))
	for mine in [[2, 0], [2, 1], [0, 3]]:
		await click(tile(mine[0], mine[1]), MOUSE_BUTTON_RIGHT)
	await click(main.screen.chamber.hint_button)
	_rest_the_pointer()
	await seconds(1.5)


func pose_large_shaped():
	Preferences.settings.interface_scale = 150
	Preferences.apply()
	await _point("shaped", 6, 5)


func pose_long_rune_message():
	await pose_large_shaped()
	main.screen.chamber.narrator.hush()
	var keys = ["reason.several.mine", "rune.cross.text", "rune.parity.text", "rune.liar.text"]
	var words = " ".join(keys.map(func(key): return tr(key))).format({"clues": 4})
	main.screen.chamber.message.say(words, "ui.hint", "plain")
	await frames(3)
	await tooltip_of(main.screen.chamber.message)


func _point(sample, x, y):
	await launch_sample(sample)
	await seconds(1.2)
	point_at(tile(x, y))
	await seconds(1.5)
