extends "res://tests/support/hands.gd"
## Takes a screenshot of each `pose_*` method, in both languages.

const LANGUAGES = ["en", "zh_CN"]


func shoot_all(folder, filter):
	var poses = list_poses()
	var taken = 0
	for language in LANGUAGES:
		for pose in poses:
			var file = "%s.%s.png" % [pose, language]
			if Array(filter.split(",")).any(func(part): return part.is_empty() or part in file):
				await _shoot(poses[pose], language, folder.path_join(file))
				taken += 1
	quit_game()
	return taken


func list_poses():
	var poses = {}
	for method in get_method_list():
		if method.name.begins_with("pose_"):
			poses[method.name.trim_prefix("pose_")] = Callable(self, method.name)
	return poses


## On a new player's machine, so that no picture depends on what an earlier one saved or set.
func _shoot(pose, language, path):
	await reset()
	Preferences.settings.language = language
	Preferences.apply()
	await pose.call()
	await RenderingServer.frame_post_draw
	get_viewport().get_texture().get_image().save_png(path)
	for failure in failures:
		push_error("%s: %s" % [path.get_file(), failure])
	failures.clear()


func _rest_the_pointer():
	send(InputEventMouseMotion.new())
