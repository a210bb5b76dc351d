extends SceneTree
## Times the heaviest frames of a battle: `--headless --fixed-fps 60 -s bench.gd`.


func _initialize():
	# Scripts that are first reached by class name would be reported as leaks at exit.
	var game = load("res://main/main.tscn")
	root.add_child.call_deferred(load("res://tests/support/stopwatch.gd").new())
