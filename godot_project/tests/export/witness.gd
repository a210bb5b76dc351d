extends Node
## Watches a replay in the export to its end, with the mod `tooth` and perhaps `glow_caves`.
## It is loaded from outside the project's `tests/`, so it is held to the type checks.

const RELIC: String = "relic.lucky_tooth"
const LEVEL: String = "glow_caves"


func _process(_delta: float) -> void:
	Preferences.settings.animation_speed = 10000
	var replay: ReplayScreen = (get_tree().current_scene as Main).screen as ReplayScreen
	if replay == null:
		_report({"the replay opens": false})
	elif replay.playback.position == replay.playback.length and replay.shown is EndScreen:
		var is_tooth: Callable = func(relic: Thing) -> bool: return relic.icon == RELIC
		var picture: DPITexture = Art.icon(RELIC, 64) as DPITexture
		var findings: Dictionary[String, bool] = {
			"the replay is a whole adventure": replay.playback.length > 100,
			"the relic is held": replay.adventure.view().relics.any(is_tooth),
			"the relic has its name": tr(RELIC) == "Lucky Tooth",
			"the relic has its picture": "M14 10h36" in picture.get_source(),
			"the scenes keep their lists": _keeps_lists("."),
			"the packed strings say the same": _packs_every_string(),
		}
		if Mod.in_use.count() > 1:
			findings["the level has its scenery"] = Art.biome(LEVEL).backdrop is ImageTexture
			findings["the level has its music"] = Sound.stream_of(Art.biome(LEVEL).music) != null
			findings["the mods have no warning"] = not Mod.in_use.has_trouble()
		_report(findings)


func _packs_every_string() -> bool:
	var listed: PackedStringArray = ProjectSettings.get_setting(Languages.LIST)
	for path: String in listed:
		var plain: Translation = load(path)
		var packed: Translation = load(path.get_basename() + ".translation")
		for key: String in plain.get_message_list():
			if packed.get_message(key) != plain.get_message(key) or packed.locale != plain.locale:
				return false
	return not listed.is_empty()


## An export empties a packed array whose default in its script is a plain `[]`.
func _keeps_lists(folder: String) -> bool:
	var own: Script = get_script()
	var source: String = own.resource_path.path_join("../../..")
	source = source.path_join(folder).simplify_path()
	var kept: bool = true
	for inner: String in DirAccess.get_directories_at(source):
		kept = _keeps_lists(folder.path_join(inner)) and kept
	for file: String in DirAccess.get_files_at(source):
		var path: String = "res://".path_join(folder).path_join(file).simplify_path()
		if file.ends_with(".tscn") and ResourceLoader.exists(path):
			var text: String = FileAccess.get_file_as_string(source.path_join(file))
			var list: RegEx = RegEx.create_from_string(r"(?m)^(\w+) = PackedStringArray\(.+\)")
			for found: RegExMatch in list.search_all(text):
				kept = _has_list(load(path) as PackedScene, found.get_string(1)) and kept
	return kept


func _has_list(scene: PackedScene, property: String) -> bool:
	var state: SceneState = scene.get_state()
	for node: int in state.get_node_count():
		for index: int in state.get_node_property_count(node):
			if state.get_node_property_name(node, index) == property:
				return len(state.get_node_property_value(node, index)) > 0
	print("%s has lost %s" % [scene.resource_path, property])
	return false


func _report(findings: Dictionary[String, bool]) -> void:
	set_process(false)
	print(findings)
	var failed: int = findings.values().count(false)
	print("%d passed, %d failed" % [findings.size() - failed, failed])
	get_tree().current_scene.notification(NOTIFICATION_WM_CLOSE_REQUEST)
