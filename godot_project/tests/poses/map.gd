extends "res://tests/support/camera.gd"
## Planning on the map, breaking into its rock, and looking at it from a battle.

const Draughts = preload("res://tests/support/draughts.gd")


func pose_map_detour():
	await launch_sample("map_forges")
	var sites = Array(main.adventure.chart().sites)
	sites.sort_custom(func(one, other): return one.way_by.size() > other.way_by.size())
	await _point_at_cell(sites[0].cell)


func pose_map_near_fight():
	await launch_sample("map")
	var sites = main.adventure.chart().sites
	await _point_at_cell(sites.filter(func(site): return site.open and site.enemies)[0].cell)


func pose_map_draught_pointed_at():
	await launch_sample("map_draughts")
	var sites = main.adventure.chart().sites
	await _point_at_cell(sites.filter(func(site): return site.draught > 0)[-1].cell)


func pose_map_breaking_in():
	await launch_sample("map_draughts")
	await _breach(Draughts.ruled_out(main.adventure.chart())[0])
	await click(main.screen.chart.button_at(Draughts.proven(main.adventure.chart())[0]))


func pose_map_hollows_found():
	await launch_sample("map_draughts")
	for cell in Draughts.proven(main.adventure.chart()):
		await _breach(cell)


func pose_map_from_a_battle():
	await launch_sample("battle")
	await press_key(KEY_M)


func pose_map_large():
	Preferences.settings.interface_scale = 150
	Preferences.apply()
	await launch_sample("map_deep")


func _breach(cell):
	await carry_out({"do": "breach", "at": [cell.x, cell.y]})


func _point_at_cell(cell):
	point_at(main.screen.chart.button_at(cell))
	await seconds(0.4)
