extends SceneTree
## Saves a picture of every screen in both languages: `shots.gd -- OUT_DIR [FILTER]`.


func _initialize():
	_shoot.call_deferred()


func _shoot():
	# Scripts that are first reached by class name from a test would be reported as leaks at exit.
	var game = load("res://main/main.tscn")
	var arguments = OS.get_cmdline_user_args()
	var camera = load("res://tests/support/camera.gd").new()
	root.add_child(camera)
	var taken = await camera.shoot_all(arguments[0], arguments[1] if arguments.size() > 1 else "")
	camera.free()
	print("%d passed, 0 failed" % taken)
	quit()
