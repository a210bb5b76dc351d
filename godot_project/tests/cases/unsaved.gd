extends "res://tests/support/hands.gd"
## The standing sign while play is not saved, and the question before leaving.

const SAVE = "user://slot-1.json"

var _left = false


func test_the_sign_stands_until_saving_works_again():
	await launch(["--seed", "unsaved"])
	check(not main.save_sign.visible, "a sign while saving works")
	await _play_while_writes_fail()
	check(main.save_sign.visible, "the sign after the notice")
	var sign_area = main.save_sign.get_global_rect()
	check(main.get_global_rect().encloses(sign_area), "the sign is in the window")
	check(not main.screen.get_global_rect().intersects(sign_area), "the sign hides nothing")
	DirAccess.remove_absolute(SAVE)
	await _play_a_step()
	check(not main.save_sign.visible, "a sign after a good write")


func test_closing_the_window_asks_on_every_device():
	await launch(["--seed", "unsaved"])
	await _play_while_writes_fail()
	for each in ["mouse", "keyboard", "pad"]:
		device = each
		await _close_the_window()
		await _close_the_window()
		check_equal(named("Title").text, "unsaved.title", "the question")
		await use(named("Back"))
		check(modal() == null and main.screen.can_process(), "play goes on by %s" % device)
		_left = false
		main._ask_to_leave(func(): _left = true)
		await settled()
		await use(named("Confirm"))
		check(_left, "leaving by %s" % device)
	DirAccess.remove_absolute(SAVE)


func test_the_question_opens_over_a_menu_and_gives_it_back():
	await launch(["--seed", "unsaved"])
	await _play_while_writes_fail()
	await press_key(KEY_ESCAPE)
	check("Save" not in tr(named("Leave").text), "the menu promises no save")
	await _close_the_window()
	await press_key(KEY_ESCAPE)
	check(modal() is PauseMenu and modal().can_process(), "the menu")
	check(not main.screen.can_process(), "the screen is still frozen")
	DirAccess.remove_absolute(SAVE)


func test_quitting_and_changing_the_slot_ask_and_a_last_try_saves():
	await launch(["--seed", "unsaved"])
	await _play_while_writes_fail()
	var turns = main.adventure.view().record.turns
	main.show_title()
	await settled()
	await click(main.screen.find_child("Quit"))
	check_equal(named("Title").text, "unsaved.title", "the question before quitting")
	await click(named("Back"))
	await _choose_slot(2)
	check_equal(named("Title").text, "unsaved.title", "the question before another slot")
	await click(named("Back"))
	check_equal(Preferences.settings.slot, 1, "the slot after declining")
	DirAccess.remove_absolute(SAVE)
	await _choose_slot(1)
	check_equal(modal(), null, "a question once the disk is back")
	check_equal(main.adventure.view().record.turns, turns, "the turns that were saved")


func test_while_saving_is_off_only_a_game_that_was_played_is_asked_about():
	FileAccess.open(SAVE, FileAccess.WRITE).store_string('{"version": 9999}')
	await launch()
	await click(named("Back"))
	check(main.save_sign.visible and main.adventure.save_pending(), "a sign, and nothing to lose")
	await click(named("New"))
	await click(named("Begin"))
	await _close_the_window()
	check("Saving is off" in named("Text").text, named("Text").text)


func test_there_is_no_log_file_to_crash_on_in_a_read_only_folder():
	await launch()
	check(not DirAccess.dir_exists_absolute("user://logs"), "Godot opened a log")


## No file can be renamed over a folder, even by root.
func _play_while_writes_fail():
	DirAccess.remove_absolute(SAVE)
	DirAccess.make_dir_absolute(SAVE)
	await _play_a_step()


func _play_a_step():
	await carry_out(JSON.parse_string(Autopilot.named("expert").suggest(main.adventure)))
	await settled()


func _close_the_window():
	main.notification(NOTIFICATION_WM_CLOSE_REQUEST)
	await settled()


func _choose_slot(slot):
	await click(named("Slots"))
	await click(modal().columns.get_child(slot - 1).get_node("Card"))
