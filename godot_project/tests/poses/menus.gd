extends "res://tests/support/camera.gd"
## The title and its menus.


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


func pose_pause():
	await launch_sample("map")
	await press_key(KEY_ESCAPE)
