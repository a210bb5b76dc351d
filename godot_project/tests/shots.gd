extends SceneTree
## Saves a picture of every screen and of the gallery: `shots.gd -- [OUT_DIR [FILTER]]`.


func _initialize():
	_shoot.call_deferred()


func _shoot():
	# Scripts that are first reached by class name from a test would be reported as leaks at exit.
	var game = load("res://main/main.tscn")
	var film = load("res://tests/support/film.gd").new.callv(OS.get_cmdline_user_args())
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
		"mods",
		"hall",
		"review",
		"trials",
		"gallery"
	]:
		var camera = load("res://tests/poses/%s.gd" % script).new()
		root.add_child(camera)
		await camera.shoot_all(film)
		camera.free()
	film.sum_up()
	quit()
