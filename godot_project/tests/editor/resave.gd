@tool
extends "res://tests/editor/job.gd"
## Saves every resource and scene, for `cargo xtask resave`.

## A scene that was written by hand settles in two or three saves.
const MOST_SAVES = 5

var _done = {}


func run():
	save_resources_and_settings()
	for path in Files.under("res://", ["tscn"]):
		await _save(path)
	# Now that the scenes which they name have uids.
	save_resources_and_settings()


## A scene is saved as it differs from those within it, so they come first.
func _save(path):
	if _done.has(path):
		return
	_done[path] = true
	for dependency in ResourceLoader.get_dependencies(path):
		if dependency.ends_with(".tscn"):
			await _save(dependency.substr(dependency.rfind("res://")))
	var changed = true
	for attempt in MOST_SAVES:
		if changed:
			await open(path)
			changed = save_scene()
			EditorInterface.close_scene()
	check(not changed, "%s changes with every save" % path)
