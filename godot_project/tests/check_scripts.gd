extends SceneTree
## Compiles every script and loads every scene, so that a type error anywhere fails the run. So does
## a warning, which only the editor's debugger would show.

const WARNINGS = "debug/gdscript/warnings/"
const WARN = 1
const FAIL = 2


## This runs before the autoloads are compiled.
func _init():
	for setting in ProjectSettings.get_property_list():
		var level = ProjectSettings.get_setting(setting.name)
		if setting.name.begins_with(WARNINGS) and level is int and level == WARN:
			ProjectSettings.set_setting(setting.name, FAIL)
	ProjectSettings.settings_changed.emit()


func _initialize():
	_check.call_deferred()


func _check():
	# Scripts that are first reached by class name from a test would be reported as leaks at exit.
	var game = load("res://main/main.tscn")
	var failed = 0
	var paths = load("res://tests/support/files.gd").under("res://", ["gd", "tscn"])
	for path in paths:
		var resource = load(path)
		if resource == null or not resource.can_instantiate():
			printerr("FAILED ", path)
			failed += 1
	print("%d passed, %d failed" % [paths.size() - failed, failed])
	quit(1 if failed > 0 else 0)
