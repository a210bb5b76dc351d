extends "res://tests/support/camera.gd"
## The hall, on a full profile and on a new one, and the codex in a battle.


func pose_hall_talents():
	await pick_entry(await open_hall(HallScreen.Page.TALENTS, "chronicler"), "keepers_kit")


func pose_hall_smith():
	await open_hall(HallScreen.Page.SMITH, "veteran")


func pose_hall_achievements():
	await pick_entry(await open_hall(HallScreen.Page.ACHIEVEMENTS, "chronicler"), "bad_bargains")


func pose_hall_history():
	await open_hall(HallScreen.Page.HISTORY, "chronicler")


func pose_hall_records():
	await open_hall(HallScreen.Page.RECORDS, "chronicler")


func pose_hall_codex_enemy():
	await _pose_codex("enemy", "bailiff")


func pose_hall_codex_relic():
	await _pose_codex("relic", "keepers_wick")


func pose_hall_codex_knack():
	await _pose_codex("knack", "last_word")


func pose_hall_codex_pattern():
	await _pose_codex("pattern", "one_two_two_one")


func pose_hall_codex_rune():
	await _pose_codex("rune", "knight")


func pose_hall_codex_event():
	await _pose_codex("event", "three_doors")


func pose_hall_codex_keyword():
	await _pose_codex("keyword", "keyword.tether")


func pose_hall_new_talents():
	await open_hall(HallScreen.Page.TALENTS)


func pose_hall_new_codex():
	await turn_codex(await open_hall(HallScreen.Page.CODEX), "relic")


func pose_hall_new_records():
	await open_hall(HallScreen.Page.RECORDS)


func pose_hall_codex_in_battle():
	await launch_sample("battle")
	await press_key(KEY_ESCAPE)
	await click(named("Codex"))
	await seconds(0.3)


func pose_hall_large_talents():
	Preferences.settings.interface_scale = 150
	Preferences.keep()
	await pose_hall_talents()


func pose_hall_large_codex():
	Preferences.settings.interface_scale = 150
	Preferences.keep()
	await _pose_codex("enemy", "broodmother")


func _pose_codex(section, id):
	await turn_codex(await open_hall(HallScreen.Page.CODEX, "chronicler"), section, id)
	await seconds(0.8)
