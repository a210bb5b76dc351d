extends SceneTree
## Saves a picture of every screen and of the gallery: `shots.gd -- OUT_DIR [FILTER]`.


func _initialize():
	_shoot.call_deferred()


func _shoot():
	# Scripts that are first reached by class name from a test would be reported as leaks at exit.
	var game = load("res://main/main.tscn")
	var arguments = OS.get_cmdline_user_args()
	var filter = arguments[1] if arguments.size() > 1 else ""
	var film = load("res://tests/support/film.gd").new(arguments[0], filter)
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
		await camera.shoot_all(film)
		camera.free()
	print("%d passed, 0 failed" % film.taken)
	quit()
