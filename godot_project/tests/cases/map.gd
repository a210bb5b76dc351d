extends "res://tests/support/hands.gd"
## The map: planning, draughts and rock, and the look at it from other screens.

const Draughts = preload("res://tests/support/draughts.gd")


func test_every_device_breaks_into_the_proven_hollows_and_enters_one():
	for each in ["mouse", "keyboard", "pad"]:
		device = each
		await launch_sample("map_draughts")
		var hollows = Draughts.proven(_map())
		check(not hollows.is_empty(), "the draughts prove something")
		for cell in hollows:
			await carry_out({"do": "breach", "at": [cell.x, cell.y]})
			check(_button(cell) is SiteButton, "a room is found by %s" % device)
			check_equal(focused(), _button(cell), "the focus stays there")
		await carry_out({"do": "travel", "at": [hollows[0].x, hollows[0].y]})
		check_equal(_map().explorer, hollows[0], "the explorer, by %s" % device)
	device = "mouse"


func test_no_slip_burns_torch_and_solid_rock_stays_marked():
	await launch_sample("map_draughts")
	var torch = main.adventure.view().torch
	var cell = Draughts.ruled_out(_map())[0]
	tap(_button(cell))
	await click(_button(cell))
	check_equal(main.adventure.view().torch, torch, "after a double click")
	await _point_at(_map().explorer)
	await click(_button(cell))
	check_equal(main.adventure.view().torch, torch, "after looking away")
	await click(_button(cell))
	check_equal(main.adventure.view().torch, torch - _map().breach_torch, "after two presses")
	check(_button(cell).get_node("Solid").visible, "it is marked")
	await click(_button(cell))
	await click(_button(cell))
	check_equal(main.adventure.view().torch, torch - _map().breach_torch, "it takes no more")


func test_the_gauge_and_the_trail_follow_the_site_pointed_at():
	await launch_sample("map_forges")
	var torch = main.adventure.view().torch
	var gauge = named("Gauge")
	for site in _map().sites.filter(func(each): return not each.visited):
		await _point_at(site.cell)
		var lit = gauge.needed.count + gauge.detour.count
		check_equal(lit + gauge.spare.count, torch, "the pips of the torch")
		check_equal(lit + gauge.dark.count, site.way_by.size(), "the steps")
		var legs = main.screen.chart.trail.legs
		check_equal(legs.map(func(leg): return leg.end), Array(site.way_by), "the trail")
		check(legs.all(func(leg): return leg.size.length() == 1.0), "it goes through doorways")


func test_a_draught_is_shown_explained_and_outlines_what_it_counts():
	await launch_sample("map_draughts")
	var chart = main.screen.chart
	for site in _map().sites:
		await _point_at(site.cell)
		var tells = _map().rock.any(func(rock): return rock.cell.distance_to(site.cell) < 2.0)
		var wanted = str(site.draught) if site.visited and tells else ""
		check_equal(words_in(_button(site.cell).draught), wanted, "the number")
		check_equal("eight cells" in words_in(named("Card")), site.visited, "the explanation")
		check_equal(chart.reach.visible, site.visited, "the outline")
		for rock in _map().rock if site.visited else []:
			var middle = _button(rock.cell).get_global_rect().get_center()
			var counted = rock.cell.distance_squared_to(site.cell) <= 2
			check_equal(chart.reach.get_global_rect().has_point(middle), counted, "what it holds")


func test_the_boss_is_named_with_what_it_does():
	await launch_sample("map")
	var boss = _button(_map().boss).site.enemies[0]
	check(boss.title in words_in(_button(_map().boss)), "in its room")
	check(boss.title in words_in(named("Card")), "on the card")
	check(boss.gist in words_in(named("Card")), "what it does")


func test_a_step_in_the_dark_shows_its_toll_before_and_after():
	await launch_sample("map_dark")
	var toll = str(_map().dark_hurt)
	var site = _map().sites.filter(func(each): return each.open and not each.visited)[0]
	await _point_at(site.cell)
	check("costs %s health" % toll in words_in(named("Card")), "before")
	var tidings = main.screen.chart.tidings
	tap(_button(site.cell))
	await tidings.visibility_changed
	await frames()
	check(toll in words_in(tidings), "after")


func test_the_route_is_shown_with_its_steps():
	await launch_sample("map_forges")
	check_equal(words_in(named("Route")), "Step 2 of the Way of the Coin", "the route")
	await launch_sample("map")
	check(not named("Route").visible, "before the first step")


func test_it_opens_over_other_screens_and_changes_nothing():
	for sample in ["battle", "stall", "event", "camp"]:
		await launch_sample(sample)
		var before = focused()
		var turns = main.adventure.view().record.turns
		await press_key(KEY_M)
		if check(modal() is MapMenu, "%s by its key" % sample):
			var open = _map().sites.filter(func(site): return site.open)
			await click(modal().chart.button_at(open[-1].cell))
		await press_key(KEY_M)
		check(modal() == null and focused() == before, "%s gets its focus back" % sample)
		check_equal(main.adventure.view().record.turns, turns, "turns")
	await click(named("TopBar").get_node("%Map"))
	check(modal() is MapMenu, "by its button")
	await press_pad("b")
	for depth in [0.6, 1.0, 0.0]:
		var pull = InputEventJoypadMotion.new()
		pull.axis = JOY_AXIS_TRIGGER_RIGHT
		pull.axis_value = depth
		send(pull)
	check(modal() is MapMenu, "by the trigger")
	await launch_sample("map")
	await press_key(KEY_M)
	check(modal() == null, "not over itself")


func test_an_old_save_has_plain_rock_that_the_arrows_pass_over():
	var project = ProjectSettings.globalize_path("res://")
	var save = SlotsMenu.path_of(Preferences.settings.slot)
	DirAccess.copy_absolute(project.path_join("../tests/saves/v1/map-veteran.json"), save)
	await launch()
	await click(named("Continue"))
	check_equal(_map().size, Vector2i(6, 5), "the size")
	device = "keyboard"
	for site in _map().sites:
		check(not _button(site.cell).draught.visible, "no draught")
		_bring_focus_to(_button(site.cell))
	device = "mouse"


func test_the_smallest_and_the_largest_levels_of_a_mod_fit():
	var folder = ProjectSettings.globalize_path("user://mod")
	var tables = ProjectSettings.globalize_path("res://").path_join("../data/levels.json")
	for size in [Vector2i(4, 2), Vector2i(8, 6)]:
		await reset_saves()
		var level = JSON.parse_string(FileAccess.get_file_as_string(tables))[0]
		level.map.merge({"width": size.x, "height": size.y, "features": []}, true)
		DirAccess.make_dir_recursive_absolute(folder)
		var text = JSON.stringify([level]).replace(".0,", ",").replace(".0}", "}")
		FileAccess.open(folder.path_join("levels.json"), FileAccess.WRITE).store_string(text)
		await launch(["--data", folder, "--seed", "mod"])
		if check(main.screen is MapScreen and _map().size == size, "a level of %s" % size):
			var frame = main.screen.chart.get_global_rect().grow(1.0)
			for corner in [Vector2i.ZERO, size - Vector2i.ONE]:
				check(frame.encloses(_button(corner).get_global_rect()), "%s is on show" % corner)
	Mod.load_from("")


func _map():
	return main.adventure.chart()


func _button(cell):
	return main.screen.chart.button_at(cell)


func _point_at(cell):
	point_at(_button(cell))
	await frames()
