extends "res://tests/support/case.gd"
## Poses the running game for its screenshots: every sample, and then the moments below.

const LANGUAGES = ["en", "zh_CN"]


func shoot_all(folder, filter):
	var poses = {}
	for sample in Adventure.sample_names():
		poses[sample] = _pose_sample.bind(sample)
	for method in get_method_list():
		if method.name.begins_with("pose_"):
			poses[method.name.trim_prefix("pose_")] = Callable(self, method.name)
	var taken = 0
	for language in LANGUAGES:
		Preferences.settings.language = language
		Preferences.settings.tips = false
		Preferences.apply()
		for pose in poses:
			var file = "%s.%s.png" % [pose, language]
			if Array(filter.split(",")).any(func(part): return part.is_empty() or part in file):
				await poses[pose].call()
				await RenderingServer.frame_post_draw
				get_viewport().get_texture().get_image().save_png(folder.path_join(file))
				Preferences.settings.interface_scale = 100
				Preferences.apply()
				taken += 1
	quit_game()
	return taken


func _pose_sample(sample):
	await launch_sample(sample)
	_rest_the_pointer()
	await seconds(0.4)


func _rest_the_pointer():
	send(InputEventMouseMotion.new())


func pose_title():
	await launch_sample("veteran")
	main.show_title()
	await settled()
	await seconds(0.2)


func pose_new_adventure():
	await launch()
	await click(named("New"))


func pose_help():
	await launch()
	await click(named("Help"))


func pose_settings():
	await launch()
	await click(named("Settings"))


func pose_controls():
	await pose_settings()
	await click(named("Controls"))


func pose_credits():
	await launch()
	await click(named("Credits"))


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


func pose_reaction_burst():
	await launch_sample("reaction")
	await click(main.screen.end_button)
	tap(main.screen.end_button)
	while main.find_child("ReactionBurst", true, false) == null:
		await frames()
	await seconds(0.25)


func pose_debug():
	await launch(["--debug", "--seed", "debug"])
	var open = main.adventure.view().map.sites.filter(
		func(site): return site.open and not site.visited
	)
	await click(main.screen.chart.button_at(open[0].cell))
	await press_key(KEY_F3)
	point_at(tile(0, 0))
	await seconds(0.3)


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


func pose_path_preview():
	await launch_sample("battle")
	point_at(tile(3, 6))
	await seconds(0.4)


func pose_tooltip():
	await launch_sample("battle")
	point_at(main.screen.bag.get_child(0))
	await seconds(0.7)


func pose_hint():
	await launch_sample("battle_start")
	await click(main.screen.chamber.hint_button)
	_rest_the_pointer()
	await seconds(0.4)


func pose_post_mortem():
	await launch_sample("battle")
	await click(tile(5, 1))
	await seconds(1.0)


func pose_clash():
	await launch_sample("battle")
	await click(main.screen.end_button)
	tap(main.screen.end_button)
	await seconds(1.75)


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
