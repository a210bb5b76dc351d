@tool
extends Node
## What every job in the real editor stands on. `plugin.gd` runs one.

const Files = preload("res://tests/support/files.gd")
const THEME = "res://theme/theme.tres"
## Microseconds between frames while the preview's own Godot works.
const WAITING_SLEEP = 100000

var results = []

@onready var preview = get_tree().get_first_node_in_group(&"sample_preview")


func check(holds, what):
	results.append(holds)
	if not holds:
		print("FAIL ", what)


func frames(count):
	for frame in count:
		await get_tree().process_frame


func open(path):
	EditorInterface.open_scene_from_path(path)
	await frames(2)
	return EditorInterface.get_edited_scene_root()


## Saves the open scene, and returns whether that changed its file.
func save_scene():
	var path = EditorInterface.get_edited_scene_root().scene_file_path
	var before = read(path)
	EditorInterface.save_scene_as(path, false)
	return read(path) != before


func save_resources_and_settings():
	for path in Files.under("res://", ["tres"]):
		check(ResourceSaver.save(load(path), path) == OK, "%s is saved" % path)
	check(ProjectSettings.save() == OK, "the project's settings are saved")


## Lets the preview record whatever has changed.
func preview_caught_up():
	while EditorInterface.get_resource_filesystem().is_scanning():
		await frames(1)
	if preview.catch_up():
		var sleep = OS.low_processor_usage_mode_sleep_usec
		OS.low_processor_usage_mode_sleep_usec = WAITING_SLEEP
		await preview.recorded
		OS.low_processor_usage_mode_sleep_usec = sleep
		await frames(2)


func read(path):
	return FileAccess.get_file_as_string(path)


func write(path, text):
	FileAccess.open(path, FileAccess.WRITE).store_string(text)
