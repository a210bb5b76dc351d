extends "res://tests/support/camera.gd"
## The title, its menus and the hall.


func pose_title():
	await launch_sample("veteran")
	main.show_title()
	await settled()
	await seconds(0.2)


func pose_new_adventure():
	await launch()
	await click(named("New"))


func pose_keyboard():
	await pose_new_adventure()
	await click(named("SeedKeys"))
	await click(modal().keys.get_child(10))


func pose_help():
	await launch()
	await click(named("Help"))


func pose_help_goals():
	await pose_help()
	await click(named("Tabs").get_node("Goals"))


func pose_help_patterns():
	await pose_help()
	await click(named("Tabs").get_node("Patterns"))


func pose_help_runes():
	await pose_help()
	await click(named("Tabs").get_node("Runes"))


func pose_settings():
	await launch()
	await click(named("Settings"))


func pose_controls():
	await pose_settings()
	await click(named("Controls"))


func pose_credits():
	await launch()
	await click(named("Credits"))


func pose_slots():
	await launch(["--seed", "slots"])
	await launch()
	await click(named("Slots"))


func pose_hall_talents():
	await _pose_hall(HallScreen.Page.TALENTS, 6)


func pose_hall_smith():
	await _pose_hall(HallScreen.Page.SMITH, 0)


func pose_hall_codex():
	await _pose_hall(HallScreen.Page.CODEX, 0)


func pose_hall_patterns():
	await _pose_codex_section("pattern")


func pose_hall_weathering():
	await _pose_codex_section("weathering")


func _pose_codex_section(id):
	await pose_hall_codex()
	var sections = main.adventure.home().codex_sections()
	await click(named("Sections").get_child(sections.find_custom(func(each): return each.id == id)))


func pose_hall_achievements():
	await _pose_hall(HallScreen.Page.ACHIEVEMENTS, 0)


func pose_hall_history():
	await _pose_hall(HallScreen.Page.HISTORY, 0)


func _pose_hall(page, entry):
	await launch_sample("veteran")
	main.show_title()
	await settled()
	await click(named("Hall"))
	await click(named("Tabs").get_child(page))
	await click(main.screen.shelf.get_child(entry))
	await seconds(0.2)


func pose_pause():
	await launch_sample("map")
	await press_key(KEY_ESCAPE)
