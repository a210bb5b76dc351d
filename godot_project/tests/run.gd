extends SceneTree
## Runs each `test_*` method of `tests/cases/`: `run.gd -- [FILTER]`. A logged error fails its test.


class ErrorCount:
	extends Logger

	const ERROR_LIMIT = 200

	var errors = 0

	func _log_error(_function, _file, _line, _code, _rationale, _notify, type, _traces):
		errors += int(type != ERROR_TYPE_WARNING)
		# A test that errs inside a loop would otherwise run to the time limit.
		if errors > ERROR_LIMIT:
			OS.kill(OS.get_process_id())


## These begin, so that no Godot is left alone with a long test at the end. `endurance` measures
## memory, and so gets a process that has done nothing else.
const LONGEST = ["endurance", "whole_adventures", "screens"]


func _initialize():
	_run.call_deferred()


func _folder():
	return "res://tests/cases"


func _run():
	# Scripts that are first reached by class name from a test would be reported as leaks at exit.
	var game = load("res://main/main.tscn")
	var files = load("res://tests/support/files.gd")
	var arguments = OS.get_cmdline_user_args()
	var logger = ErrorCount.new()
	OS.add_logger(logger)
	var queue = load("res://tests/support/queue.gd").new()
	var results = []
	for path in _longest_first(files.under(_folder(), ["gd"])):
		for method in load(path).get_script_method_list():
			var title = "%s: %s" % [path.get_file().get_basename(), method.name]
			var wanted = arguments.is_empty() or arguments[0] in title
			if method.name.begins_with("test_") and wanted and queue.take():
				results.append(await _run_one(load(path), method.name, title, logger))
	OS.remove_logger(logger)
	queue.sum_up(results.count(true), results.count(false))
	quit(1 if false in results else 0)


func _longest_first(paths):
	var longest = LONGEST.map(func(title): return _folder().path_join(title + ".gd"))
	var others = paths.filter(func(path): return path not in longest)
	return longest.filter(func(path): return path in paths) + others


func _run_one(script, method, title, logger):
	var case = script.new()
	root.add_child(case)
	var errors_before = logger.errors
	var began = Time.get_ticks_msec()
	await case.reset()
	await case.call(method)
	case.quit_game()
	await process_frame
	case.check(case.checks > 0, "it checked nothing")
	case.check(logger.errors == errors_before, "Godot logged an error")
	var passed = case.failures.is_empty()
	var time = (Time.get_ticks_msec() - began) / 1000.0
	print("%s %s (%.1f s)" % ["ok  " if passed else "FAIL", title, time])
	for failure in case.failures.slice(0, 20):
		print("       ", failure)
	case.free()
	return passed
