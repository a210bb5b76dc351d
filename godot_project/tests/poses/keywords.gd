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
	await tooltip_of(main.screen.find_children("*", "Fighter", true, false)[-1])
