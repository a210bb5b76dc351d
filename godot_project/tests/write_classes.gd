extends SceneTree
## Records the classes of a release in `tests/classes/`: `write_classes.gd -- v2`.

const ClassList = preload("res://tests/support/class_list.gd")


func _initialize():
	quit(0 if _write(OS.get_cmdline_user_args()) else 1)


func _write(arguments):
	if arguments.size() != 1:
		printerr("Name the release: write_classes.gd -- v2")
		return false
	var path = ProjectSettings.globalize_path("res://") + "../tests/classes/%s.json" % arguments[0]
	if FileAccess.file_exists(path):
		printerr("%s is there already, and a release's list never changes." % path)
		return false
	var classes = ClassList.current()
	if classes.is_empty():
		printerr("The library is not loaded. Run `cargo xtask setup` first.")
		return false
	var file = FileAccess.open(path, FileAccess.WRITE)
	return file != null and file.store_line(JSON.stringify(classes, "  "))
