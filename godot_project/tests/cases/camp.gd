extends "res://tests/support/hands.gd"
## The camp: what is seen before a choice, the night, and the folk.


func test_every_device_plans_unplans_rests_and_leaves():
	for each in ["mouse", "keyboard", "pad"]:
		device = each
		await launch_sample("camp")
		for id in ["tell_tales", "stir_the_pot"]:
			await carry_out({"do": "plan", "activity": id})
		await carry_out({"do": "unplan", "slot": 0})
		check_equal(_planned(), ["activity.tell_tales", "activity.stir_the_pot"], each)
		await carry_out({"do": "rest"})
		await carry_out({"do": "leave"})
		check(main.screen is not CampScreen, "%s breaks camp with a scene unheard" % each)


func test_pointing_and_focusing_show_the_figures_the_perk_and_the_step_into_weary():
	for each in ["mouse", "pad"]:
		device = each
		await launch_sample("late_camp")
		var spar = _tile("spar")
		if each == "mouse":
			point_at(spar)
		else:
			await press_pad(Vector2i.RIGHT)
			_bring_focus_to(spar)
		await frames(3)
		var words = words_in(main.screen.outlook)
		var attack = spar.preview.shifts[0]
		check("Attack\n%d →\n%d" % [attack.before, attack.after] in words, words)
		check_equal(spar.preview.warning.title, "Weary", "the warning")
		check(spar.warning.visible and not _tile("sleep").warning.visible, "the tiles' marks")
		check("Last Word" in words and "Weary" in words, words)
		for stake in spar.preview.stakes:
			check(stake.thing.gist in words, "the rules of " + stake.label)
		check_equal(main.screen.radar.axes[0].value.text, "12→18", "the radar")
		check_equal(main.screen.fatigue.value.text, "4→8", "fatigue, with the plan")
		check_equal(_planned().size(), 1, "nothing is planned by looking")


func test_a_knack_that_comes_and_goes_within_the_plan_is_not_in_its_sum():
	await launch_sample("late_camp")
	await carry_out({"do": "plan", "activity": "spar"})
	check("Weary" in words_in(named("Sum")), "after the second labour")
	await carry_out({"do": "plan", "activity": "sleep"})
	check("Weary" not in words_in(named("Sum")), words_in(named("Sum")))
	check_equal(_camp().whole.warning, null, "the warning")
	await click(_tile("sleep"), MOUSE_BUTTON_RIGHT)
	check_equal(_planned(), ["activity.haul_water", "activity.spar"], "a right click unplans")


func test_the_sum_has_health_only_where_it_differs_from_its_maximum():
	await launch_sample("late_camp")
	check_equal(words_in(named("Sum")).count("57→60"), 1, "at full health")
	check_equal(words_in(main.screen.outlook).count("57 →\n60"), 2, "with their names")
	await launch_sample("wayside_camp")
	var heals = 0
	for preview in _camp().previews:
		named("Sum").show_plan(preview)
		for shift in preview.shifts:
			heals += int(shift.thing.icon == "ui.health")
			var change = Tracks.change(shift.before, shift.after)
			check(change in words_in(named("Sum")), "%s %s" % [shift.thing.title, change])
	check(heals > 0, "something heals")


func test_the_night_brings_what_was_shown_and_a_press_skips_it():
	await launch_sample("late_camp")
	var promised = _camp().whole.tracks
	var figures = words_in(main.screen.outlook.shifts)
	tap(main.screen.go_button)
	await frames(2)
	check(main.screen.night.is_passing(), "the night is passing")
	check(words_in(main.screen.outlook.shifts) != figures, "the figures have yet to count")
	tap(main.screen.go_button)
	await frames()
	check(not main.screen.night.is_passing(), "it is skipped")
	await settled()
	if check(main.screen is CampScreen, "the press that skips does nothing else"):
		check_equal(Tracks.values(_camp().tracks), promised, "the tracks")
		check_equal(words_in(main.screen.outlook.shifts), figures, "the figures")
		check_equal(words_in(main.screen.diary), tr("activity.haul_water.done"), "the diary")
		check_equal(main.screen.diary.get_child(0).modulate.a, 1.0, "its line is on show")


func test_each_bond_scene_has_its_speaker_its_text_and_its_gift():
	device = "keyboard"
	await launch_sample("camp_done")
	for told in [["cook", "The Crust"], ["scribe", "Pencil Stub"]]:
		check_equal(focused(), main.screen.listen_button, "the focus")
		await press_key(KEY_ENTER)
		var forward = main.screen.stage.folk.get_children().filter(func(it): return it.is_forward)
		check_equal(forward.map(func(it): return it.folk.icon), ["folk." + told[0]], "who speaks")
		var opening = tr("folk.%s.scene.1" % told[0]).left(30)
		check(named("Story").text.begins_with(opening), named("Story").text)
		check(told[1] in words_in(main.screen.outlook), words_in(main.screen.outlook))
	check(not main.screen.listen_button.visible, "no scene is left")
	check_equal(focused(), main.screen.go_button, "the way out has the focus")


func test_one_of_the_folk_speaks_and_shows_their_gifts_when_focused():
	device = "keyboard"
	await launch_sample("late_camp")
	var smith = main.screen.stage.spot_of("folk.smith")
	_bring_focus_to(smith)
	await frames(3)
	check_equal(words_in(main.screen.stage.bubble), smith.folk.text, "her words")
	check("At bond 2: Riveted Cap" in words_in(main.screen.outlook), "her next gift")
	var lit = smith.pips.get_children().map(func(pip): return pip.key == "ui.bond")
	check_equal(lit, [true, false, false], "her pips")


func test_a_camp_of_the_first_edition_has_twelve_activities_and_no_knacks():
	var old = ProjectSettings.globalize_path("res://") + "../tests/saves/v1/camp-camp-plan.json"
	DirAccess.copy_absolute(old, SlotsMenu.path_of(Preferences.settings.slot))
	await launch()
	await click(named("Continue"))
	check_equal(main.screen.activities.get_child_count(), 12, "tiles")
	check(_camp().tracks.all(func(track): return track.knacks.is_empty()), "no steps")
	await carry_out({"do": "rest"})
	check(not main.screen.listen_button.visible, "no scenes")
	await carry_out({"do": "leave"})


func test_folk_with_no_creature_stand_there_too():
	await launch_sample("camp")
	var figure = main.screen.stage.folk.get_child(0).figure
	figure.show_kind("tinker")
	check(figure.height() > 0.0 and figure.creature.has_node("StandIn"), "a stand-in")


func test_the_sheet_has_the_radar_and_the_knacks():
	await launch_sample("late_camp")
	await press_key(KEY_C)
	var growth = modal().growth
	check_equal(
		growth.radar.axes.map(func(it): return it.value.text), ["12", "8", "6", "0"], "axes"
	)
	var held = main.adventure.view().knacks
	check(held.size() > 0 and growth.knacks.get_child_count() == held.size(), "a chip for each")
	check(held[0].thing.gist in await tooltip_of(growth.knacks.get_child(0)), "its rules")


func _camp():
	return main.adventure.view().camp


func _planned():
	return _camp().plan.map(func(thing): return thing.icon)


func _tile(id):
	return _tile_with(main.screen.activities, id)
