extends SceneTree
## Times the heaviest frames of a battle: `--headless --fixed-fps 60 -s bench.gd`.


func _initialize():
	root.add_child.call_deferred(load("res://tests/support/stopwatch.gd").new())
