extends "res://tests/support/camera.gd"
## Tethers, finds and Focus in play.


func pose_tether_pointed():
	await launch_sample("three_tethers")
	await seconds(1.2)
	point_at(tile(2, 2))
	await seconds(0.5)


func pose_low_tether_pointed():
	await launch_sample("tethers")
	await seconds(1.2)
	point_at(tile(1, 6))
	await seconds(0.5)


func pose_cell_note():
	await pose_tether_pointed()
	await seconds(1.1)


func pose_tether_snapping():
	await launch_sample("tethers")
	await seconds(1.2)
	tap(tile(1, 6))
	await seconds(0.2)


func pose_tethers_worked():
	await launch_sample("three_tethers")
	await click(tile(6, 4))
	await click(tile(4, 7), MOUSE_BUTTON_RIGHT)
	await click(tile(2, 2))
	point_at(main.screen.stage.fighter(0))
	await seconds(1.5)


func pose_large_tethers():
	Preferences.settings.interface_scale = 150
	Preferences.apply()
	await pose_tether_pointed()


func pose_sharp_dig():
	await launch_sample("sharp")
	await seconds(1.2)
	await click(tile(2, 2))
	_rest_the_pointer()
	await seconds(0.3)


func pose_focus_shattered():
	await pose_sharp_dig()
	await seconds(0.5)
	await click(tile(1, 2))
	await seconds(0.15)
