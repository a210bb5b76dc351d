extends "res://tests/support/camera.gd"
## Keywords, and their definitions.


func pose_keywords_on_a_card():
	await launch_sample("first_relic")
	await tooltip_of(main.screen.card_of(1))


func pose_keywords_of_an_item():
	await launch_sample("stall")
	await tooltip_of(main.screen.bag.get_child(1))


func pose_keywords_of_a_boss():
	await launch_sample("boss")
	await seconds(3.0)
	await tooltip_of(main.screen.find_children("*", "Fighter", true, false)[-1])


func pose_keywords_of_a_choice():
	await launch_sample("event")
	await tooltip_of(main.screen.choices.get_child(0))


func pose_keywords_at_a_large_size():
	Preferences.settings.interface_scale = 150
	Preferences.apply()
	await pose_keywords_on_a_card()


func pose_keywords_of_spoils_by_keys():
	device = "keyboard"
	await launch_sample("first_relic")
	await press_key(KEY_RIGHT)
	await seconds(Tips.delay + 0.1)
