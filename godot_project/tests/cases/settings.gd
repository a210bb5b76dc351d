extends "res://tests/support/case.gd"
## Settings, bindings and guards.

const FILE = "user://settings.json"


func test_every_setting_changes_and_is_kept():
	await launch()
	await click(named("Settings"))
	for row in modal().find_children("*", "SettingRow", true, false):
		var before = Preferences.settings.get(row.setting)
		await click(row.button if row.button.visible else row.slider)
		var after = Preferences.settings.get(row.setting)
		check(after != before, "%s did not change" % row.setting)
		check_equal(PlayerSettings.open(FILE).get(row.setting), after, "%s as kept" % row.setting)
	Preferences.settings.fullscreen = false
	Preferences.apply()


func test_a_broken_file_gives_the_defaults_and_a_notice():
	FileAccess.open(FILE, FileAccess.WRITE).store_string('{"music_volume": ')
	Preferences.settings = PlayerSettings.open(FILE)
	await launch()
	check("settings could not be read" in named("Text").text, "the player is told")
	check_equal(Preferences.settings.animation_speed, 100, "the default")
	check(FileAccess.file_exists(FILE + ".damaged-1"), "the file is kept")


func test_a_rebound_key_works_and_a_conflict_is_named():
	await launch_sample("battle")
	await press_key(KEY_ESCAPE)
	await click(named("Settings"))
	await click(named("Controls"))
	await click(modal().rows.get_child(Bindings.USUAL.keys().find(&"end_round")).key_button)
	await press_key(KEY_H)
	check("“Hint”, which is now on E" in named("Status").text, named("Status").text)
	for menu in 3:
		await press_key(KEY_ESCAPE)
	check("H: end round" in main.screen.chamber.message.text.text, "the prompt follows")
	await press_key(KEY_H)
	check_equal(main.screen.battle.view().phase, "items", "the phase")
	check_equal(PlayerSettings.open(FILE).binding("end_round.place", 0), KEY_H, "the file")


func test_a_fixed_key_cannot_be_bound():
	await launch()
	await click(named("Settings"))
	await click(named("Controls"))
	await click(modal().rows.get_child(1).key_button)
	await press_key(KEY_ENTER)
	check_equal(Bindings.code(&"flag", false), KEY_F, "the binding")


func test_prompts_follow_the_device():
	await launch_sample("battle")
	await press_pad(Vector2i.LEFT)
	check("X: control" in main.screen.chamber.message.text.text, "for the pad")
	await press_key(KEY_LEFT)
	check("F: control" in main.screen.chamber.message.text.text, "for the keyboard")


func test_a_lethal_end_round_asks_first():
	await launch_sample("lethal")
	await click(main.screen.end_button)
	await click(named("Back"))
	check_equal(main.screen.battle.view().ap, 8, "AP")


func test_digging_a_proven_mine_asks_first_if_wanted():
	Preferences.settings.guard_mines = true
	await launch_sample("battle")
	await click(tile(5, 1))
	await click(named("Back"))
	check_equal(main.screen.battle.view().ap, 3, "AP after declining")
	await click(tile(5, 5))
	check_equal(main.screen.battle.view().ap, 2, "AP after a safe dig, which is not asked about")
