extends "res://tests/run.gd"
## Runs the tests of `tests/pixels/`, which need a real window: `run_pixels.gd -- [FILTER]`.


func _folder():
	return "res://tests/pixels"
