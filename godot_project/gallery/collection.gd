class_name Collection
extends Object
## Finds the project's art by listing its folders, so that a new file needs no entry anywhere.


static func palettes() -> PackedStringArray:
	return _under("res://art/biomes/", "tres")


static func creatures() -> PackedStringArray:
	return _under("res://art/creatures/", "tscn")


static func icons() -> PackedStringArray:
	return _under("res://art/icons/", "svg")


static func sounds() -> PackedStringArray:
	return _under("res://audio/sfx/", "wav") + _under("res://audio/music/", "ogg")


## As `SCENE:NODE`: each particle emitter, and each animation player of a widget.
static func effects() -> PackedStringArray:
	var found: PackedStringArray = []
	for path: String in _under("res://screens/", "tscn") + _under("res://widgets/", "tscn"):
		var state: SceneState = (load(path) as PackedScene).get_state()
		for node: int in state.get_node_count():
			var type: String = state.get_node_type(node)
			if "Particles" in type or type == "AnimationPlayer" and path not in Hosts.paths():
				found.append("%s:%s" % [path, state.get_node_path(node)])
	return found


static func _under(folder: String, extension: String) -> PackedStringArray:
	var found: PackedStringArray = []
	for entry: String in ResourceLoader.list_directory(folder):
		if entry.ends_with("/"):
			found.append_array(_under(folder + entry, extension))
		elif entry.get_extension() == extension:
			found.append(folder + entry)
	found.sort()
	return found
