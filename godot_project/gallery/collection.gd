class_name Collection
extends Object
## Finds the project's art by listing its folders, so that a new file needs no entry anywhere.


static func palettes() -> PackedStringArray:
	return _under("res://art/biomes/", "tres")


## Their ids, whether they are scenes or lone pictures.
static func creatures() -> PackedStringArray:
	var found: PackedStringArray = []
	for entry: String in ResourceLoader.list_directory(Art.CREATURES):
		var id: String = entry.trim_suffix("/").get_basename()
		var is_creature: bool = entry.ends_with("/") or entry.get_extension() in Pictures.FORMATS
		if is_creature and id not in found:
			found.append(id)
	found.sort()
	found.append(Art.STAND_IN_CREATURE.get_file().get_basename())
	return found


static func icons() -> PackedStringArray:
	return pictures("res://art/icons/")


## Of the files that share a name, only the one that the game shows.
static func pictures(folder: String) -> PackedStringArray:
	var found: PackedStringArray = []
	for format: String in Pictures.FORMATS:
		for path: String in _under(folder, format):
			if Pictures.find(path.get_basename()) == path:
				found.append(path)
	found.sort()
	return found


static func sounds() -> PackedStringArray:
	return _under("res://audio/sfx/", "wav") + _under("res://audio/music/", "ogg")


## The scenes that are made for the slots of [Moments].
static func moments() -> PackedStringArray:
	return _under("res://art/effects/", "tscn")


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
