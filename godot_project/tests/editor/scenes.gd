@tool
extends "res://tests/editor/job.gd"
## Opens every scene on its sample, and looks at it as an artist would.

const Overlays = preload("res://tests/editor/overlays.gd")
const FILLED = {
	"res://screens/battle/battle.tscn": ["Tiles", "Enemies", "Bag", "Rows"],
	"res://screens/battle/board/board_grid.tscn": ["Tiles"],
	"res://screens/battle/stage/stage.tscn": ["Enemies"],
	"res://screens/map/map.tscn": ["Sites", "Bag"],
	"res://screens/reward/reward.tscn": ["Cards"],
}

var _dock


func run():
	var docks = EditorInterface.get_base_control().find_children("*", "SceneTreeDock", true, false)
	var trees = docks[0].find_children("*", "SceneTreeEditor", true, false)
	_dock = trees.filter(func(it): return it.is_visible_in_tree())[0].get_child(0, true)
	await preview_caught_up()
	await _check_that_faults_are_noticed()
	for path in Files.under("res://", ["tscn"]):
		var scene = await open(path)
		check(scene != null and scene.scene_file_path == path, "%s opens" % path)
		check(preview.problem().is_empty(), "%s: %s" % [path, preview.problem()])
		for holder in FILLED.get(path, []):
			var count = scene.find_child(holder, true, false).get_child_count(true)
			check(count > 1, "%s shows its %s" % [path, holder])
		for warning in _warnings(_dock.get_root()):
			check(false, "%s: %s" % [path, warning])
		for overlay in Overlays.unlocked_in(scene):
			check(false, "%s: lock %s, which takes clicks" % [path, scene.get_path_to(overlay)])
		for part in Overlays.spilling_in(scene):
			check(false, "%s: %s takes a neighbour's clicks" % [path, scene.get_path_to(part)])
		await _use(scene)
		EditorInterface.close_scene()


## Another Godot writes every file anew, so only the difference that a sample makes can be judged.
func _use(scene):
	var path = scene.scene_file_path
	if not FILLED.has(path):
		return
	var originals = {path: read(path), THEME: read(THEME)}
	save_scene()
	preview._switch.button_pressed = false
	await frames(2)
	check(not save_scene(), "saving %s keeps its sample out" % path)
	preview._switch.button_pressed = true
	for file in originals:
		write(file, originals[file])


## Scripts cannot ask a node for its configuration warnings, so they are read from the Scene dock.
func _warnings(item):
	var found = []
	for button in item.get_button_count(0):
		var words = item.get_button_tooltip_text(0, button)
		if "configuration warning" in words:
			found.append("%s: %s" % [item.get_text(0), words.replace("\n", " ")])
	for child in item.get_children():
		found.append_array(_warnings(child))
	return found


func _check_that_faults_are_noticed():
	var scene = await open("res://screens/battle/battle.tscn")
	var caption = scene.find_child("Caption", true, false)
	check(caption.atr(caption.text) != caption.text, "keys are shown in English")
	var sheet = Container.new()
	sheet.size = Vector2(300, 300)
	scene.add_child(sheet)
	sheet.owner = scene
	await frames(2)
	check(sheet in Overlays.unlocked_in(scene), "a new overlay is noticed")
	check(not _warnings(_dock.get_root()).is_empty(), "a configuration warning is noticed")
	sheet.free()
	EditorInterface.close_scene()
