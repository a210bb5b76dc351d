@tool
extends EditorPlugin
## Opens every scene in the real editor. It saves some, so it must be given a copy of the project.

const THEME = "res://theme/theme.tres"
const FILLED = {
	"res://screens/battle/battle.tscn": ["Tiles", "Enemies", "Bag", "Rows"],
	"res://screens/battle/board/board_grid.tscn": ["Tiles"],
	"res://screens/battle/stage/stage.tscn": ["Enemies"],
	"res://screens/map/map.tscn": ["Sites", "Bag"],
	"res://screens/reward/reward.tscn": ["Cards"],
}

var _results = []
var _plugin


func _ready():
	_run.call_deferred()


func _run():
	if OS.get_environment("XDG_DATA_HOME").is_empty():
		OS.crash("Run this with `cargo xtask test editor`.")
	while EditorInterface.get_resource_filesystem().is_scanning():
		await get_tree().process_frame
	await get_tree().create_timer(1.0).timeout
	_plugin = get_tree().get_first_node_in_group(&"sample_preview")
	_plugin.refresh()
	await _plugin.recorded
	EditorInterface.set_main_screen_editor("2D")
	for path in load("res://tests/support/files.gd").under("res://", ["tscn"]):
		var scene = await _open(path)
		_check(scene != null and scene.scene_file_path == path, "%s opens" % path)
		for holder in FILLED.get(path, []):
			var count = scene.find_child(holder, true, false).get_child_count(true)
			_check(count > 1, "%s shows its %s" % [path, holder])
		EditorInterface.close_scene()
	await _check_battle()
	await _check_help()
	await _check_saving()
	print("%d passed, %d failed" % [_results.count(true), _results.count(false)])
	# The editor's own way out, which frees what it holds.
	EditorInterface.get_base_control().get_parent().notification(Node.NOTIFICATION_WM_CLOSE_REQUEST)


func _check(holds, what):
	_results.append(holds)
	if not holds:
		print("FAIL ", what)


func _open(path):
	EditorInterface.open_scene_from_path(path)
	for frame in 2:
		await get_tree().process_frame
	return EditorInterface.get_edited_scene_root()


func _check_battle():
	var path = "res://screens/battle/battle.tscn"
	var scene = await _open(path)
	var caption = scene.find_child("Caption", true, false)
	_check(caption.atr(caption.text) != caption.text, "keys are shown in English")
	_check("Lato" in caption.get_theme_font(&"font").get_font_name(), "the game's font is used")
	_check(ThemeDB.get_project_theme().default_font == null, "the theme names no fetched font")
	var listed = scene.sample.get_property_list().filter(func(it): return it.name == "situation")
	_check("nearly_flawless" in listed[0].hint_string.split(","), "a sample has its drop-down")
	EditorInterface.close_scene()


func _check_saving():
	var originals = {}
	for path in FILLED.keys() + [THEME]:
		originals[path] = FileAccess.get_file_as_string(path)
	for filled in FILLED:
		var texts = []
		# The first save only brings the file into the editor's own form.
		for shown in [false, false, true]:
			_plugin._switch.button_pressed = shown
			await _open(filled)
			EditorInterface.save_scene_as(filled, false)
			texts.append(FileAccess.get_file_as_string(filled))
			EditorInterface.close_scene()
		var added = Array(texts[2].split("\n", false)).filter(func(it): return it not in texts[1])
		_check(texts[1] == texts[2], "saving %s keeps its sample out: %s" % [filled, added])
	_check("res://fonts" not in FileAccess.get_file_as_string(THEME), "no font is saved")
	for path in originals:
		FileAccess.open(path, FileAccess.WRITE).store_string(originals[path])


func _check_help():
	var editor = EditorInterface.get_script_editor()
	var phrases = {"Adventure": "A profile and", "Battle": "settle", "Board": "dig"}
	for title in phrases:
		editor.goto_help("class_name:" + title)
		await get_tree().process_frame
		var pages = editor.find_children(title, "EditorHelp", true, false)
		var labels = pages[0].find_children("*", "RichTextLabel", true, false) if pages else []
		var text = labels[0].get_parsed_text() if labels else ""
		var described = phrases[title] in text and "no description for this class" not in text
		_check(described, "%s has a help page" % title)
