extends SceneTree
## Saves a picture of every screen and of the gallery: `shots.gd -- OUT_DIR [FILTER]`.


func _initialize():
	_shoot.call_deferred()


func _shoot():
	# Scripts that are first reached by class name from a test would be reported as leaks at exit.
	var game = load("res://main/main.tscn")
	var arguments = OS.get_cmdline_user_args()
	var taken = 0
	for script in [
		"samples",
		"map",
		"battle",
		"tethers",
		"runes",
		"puzzles",
		"clash",
		"builds",
		"keywords",
		"places",
		"camp",
		"story",
		"end",
		"teaching",
		"menus",
		"hall",
		"review",
		"trials",
		"gallery"
	]:
		var camera = load("res://tests/poses/%s.gd" % script).new()
		root.add_child(camera)
		taken += await camera.shoot_all(arguments[0], arguments[1] if arguments.size() > 1 else "")
		camera.free()
	print("%d passed, 0 failed" % taken)
	quit()
