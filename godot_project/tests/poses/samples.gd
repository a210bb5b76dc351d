extends "res://tests/support/camera.gd"
## Every sample, as its screen opens.


func list_poses():
	var poses = {}
	for sample in Adventure.sample_names():
		poses[sample] = _pose_sample.bind(sample)
	return poses


func _pose_sample(sample):
	await launch_sample(sample)
	_rest_the_pointer()
	# A battle opens with its tethers growing, or its boss entering.
	await seconds(2.7 if main.screen is BattleScreen else 0.4)
