extends "res://tests/support/camera.gd"
## The camp: planning, the night, a bond's scene, and the growth on the sheet.


func pose_camp_planning():
	await launch_sample("late_camp")
	await _point("spar")


func pose_camp_folk():
	await launch_sample("late_camp")
	point_at(main.screen.stage.folk.get_child(2))
	await seconds(0.4)


func pose_camp_night():
	await launch_sample("late_camp")
	for id in ["feast", "work_the_bellows"]:
		await carry_out({"do": "plan", "activity": id})
	tap(main.screen.go_button)
	await seconds(2.6)


func pose_camp_bond_scene():
	await launch_sample("camp_done")
	await click(main.screen.listen_button)
	await seconds(0.6)


func pose_camp_large():
	Preferences.settings.interface_scale = 150
	Preferences.apply()
	await pose_camp_planning()


func pose_camp_on_the_sheet():
	await launch_sample("late_camp")
	await carry_out({"do": "plan", "activity": "night_watch"})
	await carry_out({"do": "rest"})
	await press_key(KEY_C)
	await seconds(0.4)


func _point(id):
	point_at(_tile_with(main.screen.activities, id))
	await seconds(0.4)
