extends "res://tests/support/camera.gd"
## The spoils, the sites' set pieces, and what comes of an event.


func pose_spoils_of_a_sweep():
	await launch_sample("boss_falls")
	await carry_out({"do": "dig", "at": [4, 1]})
	while main.screen is BattleScreen:
		await click(main.screen.end_button)
	await _rest()


func pose_event_result():
	await launch_sample("event_hidden")
	await carry_out({"do": "choose", "choice": 0})
	await _rest()


func pose_event_pointed_at():
	await launch_sample("event")
	await tooltip_of(main.screen.choices.get_child(0))


func pose_campfire_by_keyboard():
	await launch_sample("campfire")
	await press_key(KEY_RIGHT)


## No sample lies on a route, so its sites are put in by hand.
func pose_route_event():
	await launch_sample("event_hidden")
	main.screen.diorama.show_site("site.lamp_niche")
	await _rest()


func pose_pawnshop():
	await launch_sample("merchant")
	main.screen.stall.show_set_piece("site.pawnshop")
	await _rest()


func pose_site_of_a_mod():
	await launch_sample("treasure_full_bag")
	main.screen.diorama.show_site("site.spring")
	await _rest()


func pose_large_event():
	await _enlarged("event_wager")


func pose_large_stairs():
	await _enlarged("stairs")


func _enlarged(sample):
	Preferences.settings.interface_scale = 150
	Preferences.apply()
	await launch_sample(sample)
	await _rest()


func _rest():
	_rest_the_pointer()
	await seconds(0.6)
