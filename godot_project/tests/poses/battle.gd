extends "res://tests/support/camera.gd"
## Moments of a battle.


func pose_tutorial():
	await launch()
	await click(named("Tutorial"))
	await click(named("Next"))
	await click(named("Next"))
	await seconds(0.3)


func pose_first_tip():
	await launch_sample("fog")
	Dialog.tell(main.screen, "tip.fog", tr("tip.fog.text")).show_picture("terrain.fog")
	await frames(3)


func pose_large_interface():
	Preferences.settings.interface_scale = 150
	Preferences.apply()
	await pose_tooltip()


func pose_debug():
	await launch(["--debug", "--seed", "debug"])
	var open = main.adventure.view().map.sites.filter(
		func(site): return site.open and not site.visited
	)
	await click(main.screen.chart.button_at(open[0].cell))
	await press_key(KEY_F3)
	point_at(tile(0, 0))
	await seconds(0.3)


## The README's picture: the expert, some way into a real adventure.
func pose_played():
	Preferences.settings.animation_speed = 100000
	await launch(["--seed", "lantern"])
	var pilot = Autopilot.named("expert")
	while failures.is_empty() and not _is_worth_showing():
		if main.screen is BattleScreen and main.screen.battle.is_over():
			await click(main.screen.end_button)
		else:
			await carry_out(JSON.parse_string(pilot.suggest(main.adventure)))
	Preferences.settings.animation_speed = 100
	_rest_the_pointer()
	await seconds(4.5)


func _is_worth_showing():
	if main.screen is not BattleScreen or main.screen.battle.is_over():
		return false
	var view = main.screen.battle.view()
	var controlling = main.screen.battle.forecast().unjudged_flags > 0 and view.phase == "dig"
	return controlling and view.enemies.size() > 1 and view.round > 1 and view.ap < 4


func pose_path_preview():
	await launch_sample("battle")
	point_at(tile(3, 6))
	await seconds(0.4)


func pose_tooltip():
	await launch_sample("battle")
	point_at(main.screen.bag.get_child(0))
	await seconds(0.7)


func pose_large_haul():
	Preferences.settings.interface_scale = 150
	Preferences.apply()
	await launch_sample("longest_settlement")
	await seconds(0.5)


func pose_swap_choice():
	await launch_sample("full_bag")
	await give(["black_powder", "frost_vial"])
	await click(named("Bag").get_child(3), MOUSE_BUTTON_RIGHT)
	_rest_the_pointer()
	await seconds(0.3)


func pose_hint():
	await launch_sample("battle_start")
	await click(main.screen.chamber.hint_button)
	_rest_the_pointer()
	await seconds(0.4)


func pose_post_mortem():
	await launch_sample("battle")
	await click(tile(5, 1))
	await seconds(1.0)


func pose_flawless():
	await launch_sample("nearly_flawless")
	tap(tile(4, 4))
	await seconds(0.45)


func pose_solution():
	await launch_sample("lethal")
	await click(main.screen.end_button)
	await click(named("Confirm"))
	await click(main.screen.end_button)
	await seconds(0.5)


func pose_log():
	await launch_sample("battle")
	await click(main.screen.end_button)
	await click(main.screen.end_button)
	await press_key(KEY_L)
