extends "res://tests/support/hands.gd"
## Takes a screenshot of each `pose_*` method, in both languages.

const LANGUAGES = ["en", "zh_CN"]


func shoot_all(film):
	var poses = list_poses()
	for language in LANGUAGES:
		for pose in poses:
			var file = "%s.%s.png" % [pose, language]
			if film.wants(file):
				await _shoot(poses[pose], language, film, file)
	quit_game()


func list_poses():
	var poses = {}
	for method in get_method_list():
		if method.name.begins_with("pose_"):
			poses[method.name.trim_prefix("pose_")] = Callable(self, method.name)
	return poses


## On a new player's machine, so that no picture depends on what an earlier one saved or set.
func _shoot(pose, language, film, file):
	await reset()
	Preferences.settings.language = language
	Preferences.apply()
	await pose.call()
	await film.expose(get_viewport(), file)
	for failure in failures:
		push_error("%s: %s" % [file, failure])
	failures.clear()


func _rest_the_pointer():
	send(InputEventMouseMotion.new())
