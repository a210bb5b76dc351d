extends "res://tests/support/camera.gd"
## Each puzzle as it is set and once it is solved, a wrong answer, and the notebook.


func list_poses():
	var poses = super()
	for sample in Adventure.sample_names():
		if sample.begins_with("puzzle_"):
			poses[sample + "_set"] = _pose_set.bind(sample)
			poses[sample + "_solved"] = _pose_solved.bind(sample)
	return poses


func pose_puzzle_failed():
	await launch_sample("puzzle_plates")
	await carry_out({"do": "answer", "setting": [0, 1, 2, 3, 4]})


func pose_puzzle_large():
	Preferences.settings.interface_scale = 150
	Preferences.apply()
	await _pose_set("puzzle_plates")


func pose_notebook_open():
	await launch_sample("notebook")
	await click(named("TopBar").get_node("%Notebook"))
	_rest_the_pointer()


func pose_notebook_clue_found():
	await launch_sample("mechanism")
	await launch_sample("notebook")
	_rest_the_pointer()
	await seconds(0.6)


func _pose_set(sample):
	await launch_sample(sample)
	var action = JSON.parse_string(Autopilot.named("expert").suggest(main.adventure))
	await set_contraption(action.setting)
	_rest_the_pointer()
	await seconds(0.3)


func _pose_solved(sample):
	await _pose_set(sample)
	await click(main.screen.commit)
	_rest_the_pointer()
