extends "res://tests/support/camera.gd"
## The end screen, the choices of a new adventure, and banishing.


func pose_end_of_a_win():
	await launch_sample("last_stairs")
	await click(main.screen.walk_out)
	await press_key(KEY_ESCAPE)
	await _rest()


func pose_end_in_the_deep():
	await launch_sample("deep_challenge")
	var battle = main.adventure.battle()
	while main.adventure.is_under_way():
		battle.stop()
		battle.settle()
	main.show_adventure()
	await settled()
	await _rest()


func pose_end_given_up():
	await launch_sample("veteran")
	main.adventure.abandon()
	main.show_adventure()
	await settled()
	await _rest()


func pose_end_while_counting():
	await launch_sample("late_death")
	main.show_adventure()
	await seconds(1.8)


func pose_end_large():
	Preferences.settings.interface_scale = 150
	Preferences.apply()
	await launch_sample("late_death")
	await _rest()


func pose_setting_out():
	await launch_sample("old_hand")
	main.show_title()
	await settled()
	await click(named("New"))
	await click(named("Kits").options.get_child(5))
	await click(named("Abyss").options.get_child(4))
	await _rest()


func pose_setting_out_daily():
	await pose_setting_out()
	await click(named("Daily"))
	await _rest()


func pose_challenges():
	await pose_setting_out()
	await click(named("Challenges"))
	await click(modal().tiles.get_child(11))
	await _rest()


func pose_challenge_taken():
	await pose_challenges()
	await click(modal().tiles.get_child(5))
	await click(named("Accept"))
	await _rest()


func pose_banish_menu():
	await launch_sample("banishing")
	await click(main.screen.banish_button)
	await _rest()


func pose_postern():
	await launch_sample("old_hand")
	for attempt in 40:
		main.adventure.depart(NewAdventure.departure_of(AdventureKind.FRESH, str(attempt)))
		for site in main.adventure.chart().sites:
			if site.thing != null and site.thing.icon == "site.postern":
				main.show_adventure()
				await settled()
				await tooltip_of(main.screen.chart.button_at(site.cell))
				return


func _rest():
	_rest_the_pointer()
	await seconds(0.5)
