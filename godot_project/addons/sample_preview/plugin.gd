@tool
extends EditorPlugin
## Fills the open scene with its sample. The game's scripts never run in the editor: a second Godot
## runs them (`recorder.gd`), and `dressing.gd` shows what they did.

signal recorded

const RECORDER: String = "res://addons/sample_preview/recorder.gd"
const RECORDING: String = "res://.godot/sample_preview"
## A script that fails never quits, so the recorder is given this many frames.
const FRAME_LIMIT: String = "3000"
## Seconds between looks at the open scene's sample and at `data/`.
const WATCH_TIME: float = 0.7

## Each by the path of a scene: its pose, what went wrong, and the sample that it was run on.
var _poses: Dictionary = {}
var _problems: Dictionary = {}
var _samples: Dictionary = {}
var _fonts: Fonts = Fonts.new()
var _data_times: Dictionary = {}
var _dressing: SampleDressing
var _switch: CheckButton
var _recorder: int = -1
var _records_all: bool = false
var _stale: bool = true


func _enter_tree() -> void:
	_switch = CheckButton.new()
	_switch.text = "Sample"
	_switch.tooltip_text = "Show this scene with sample content, which is never saved."
	_switch.button_pressed = true
	_switch.toggled.connect(_dress.unbind(1))
	add_control_to_container(CONTAINER_CANVAS_EDITOR_MENU, _switch)
	scene_changed.connect(_dress.unbind(1))
	scene_saved.connect(_outdate.unbind(1))
	resource_saved.connect(_outdate.unbind(1))
	add_to_group(&"sample_preview")
	set_force_draw_over_forwarding_enabled()
	ThemeDB.get_project_theme().changed.connect(_fonts.apply, CONNECT_DEFERRED)
	# An import or an export has nobody to show anything to.
	if DisplayServer.get_name() != "headless":
		var watch: Timer = Timer.new()
		watch.timeout.connect(catch_up)
		add_child(watch)
		watch.start(WATCH_TIME)


func _exit_tree() -> void:
	if _recorder >= 0:
		OS.kill(_recorder)
	ThemeDB.get_project_theme().changed.disconnect(_fonts.apply)
	_undress()
	remove_control_from_container(CONTAINER_CANVAS_EDITOR_MENU, _switch)
	_switch.free()


func _process(_delta: float) -> void:
	if _recorder >= 0 and not OS.is_process_running(_recorder):
		_recorder = -1
		_read_recording()
		recorded.emit()


## This comes just before a scene is saved. See [method _keep_keys].
func _apply_changes() -> void:
	var words: TranslationDomain = TranslationServer.get_or_add_domain(&"")
	if words.enabled:
		words.enabled = false
		words.set_enabled.call_deferred(true)


func _forward_canvas_force_draw_over_viewport(view: Control) -> void:
	if _switch.button_pressed and problem():
		SampleNotice.draw(view, problem())


## Begins a recording if a file or the open scene's sample has changed. Returns whether it did.
func catch_up() -> bool:
	if EditorInterface.get_resource_filesystem().is_scanning():
		return false
	_watch_data()
	var path: String = _open_path()
	var wanted: Variant = _open_samples().get(path)
	var has_changed: bool = wanted != null and _samples.get(path, wanted) != wanted
	# The artist is waiting for this screen, and the others can come after it.
	if has_changed and _recorder >= 0 and _records_all:
		OS.kill(_recorder)
		_recorder = -1
		_stale = true
	if _recorder >= 0 or not (has_changed or _stale):
		return false
	_fonts.apply()
	_preview_english()
	_record(path if has_changed else "")
	return true


## What is wrong with the open scene's sample; empty for nothing.
func problem() -> String:
	return _problems.get(_open_path(), "")


func _open_path() -> String:
	var scene: Node = EditorInterface.get_edited_scene_root()
	return scene.scene_file_path if scene != null else ""


## As the inspector has them, saved or not.
func _open_samples() -> Dictionary:
	var samples: Dictionary = {}
	for scene: Node in EditorInterface.get_open_scene_roots():
		if scene.get(&"sample") is Sample:
			var sample: Sample = scene.get(&"sample")
			samples[scene.scene_file_path] = sample.values()
	return samples


## The editor watches only the project's own folder.
func _watch_data() -> void:
	var times: Dictionary = {}
	for inner: String in ["../data", "../data/samples"]:
		var folder: String = ProjectSettings.globalize_path("res://").path_join(inner)
		if DirAccess.dir_exists_absolute(folder):
			for file: String in DirAccess.get_files_at(folder):
				var path: String = folder.path_join(file)
				times[path] = [FileAccess.get_modified_time(path), FileAccess.get_size(path)]
	if times != _data_times:
		_data_times = times
		_stale = true
		if _samples.has(_open_path()):
			_samples[_open_path()] = {}
		Sample.forget_choices()
		for scene: Node in EditorInterface.get_open_scene_roots():
			if scene.get(&"sample") is Sample:
				var sample: Sample = scene.get(&"sample")
				sample.notify_property_list_changed()


func _outdate() -> void:
	_stale = true


## View > Preview Translation can still choose another language.
func _preview_english() -> void:
	var words: TranslationDomain = TranslationServer.get_or_add_domain(&"")
	if not words.enabled:
		words.set_locale_override("en")
		words.enabled = true


## One screen, or all if `only` is empty.
func _record(only: String) -> void:
	var samples: Dictionary = _open_samples()
	_records_all = only.is_empty()
	_stale = _stale and not _records_all
	for path: String in samples:
		if _records_all or path == only:
			_samples[path] = samples[path]
	var recording: String = ProjectSettings.globalize_path(RECORDING)
	DirAccess.remove_absolute(recording)
	var request: String = recording + ".request"
	FileAccess.open(request, FileAccess.WRITE).store_var({"only": only, "samples": samples})
	var arguments: PackedStringArray = ["--path", ProjectSettings.globalize_path("res://")]
	arguments.append_array(["--headless", "--no-header", "--log-file", recording + ".log"])
	arguments.append_array(["--fixed-fps", "60", "--quit-after", FRAME_LIMIT])
	arguments.append_array(["-s", RECORDER, "--", request, recording])
	_recorder = OS.create_process(OS.get_executable_path(), arguments)


func _read_recording() -> void:
	var file: FileAccess = FileAccess.open(RECORDING, FileAccess.READ)
	if file == null:
		push_error("The samples could not be run. See %s.log" % RECORDING)
		return
	var recording: Dictionary[String, Dictionary] = {}
	var stored: Dictionary = file.get_var()
	recording.assign(stored)
	_poses.merge(recording["poses"], true)
	_problems.merge(recording["problems"], true)
	_samples.merge(recording["samples"], true)
	_dress()


func _dress() -> void:
	_undress()
	update_overlays()
	var scene: Node = EditorInterface.get_edited_scene_root()
	if scene == null:
		return
	_keep_keys(scene)
	if _switch.button_pressed and _poses.get(scene.scene_file_path) != null:
		_dressing = SampleDressing.new()
		_dressing.pose = _poses[scene.scene_file_path]
		scene.add_child(_dressing, false, INTERNAL_MODE_BACK)
	scene.propagate_notification(NOTIFICATION_TRANSLATION_CHANGED)


## Godot reads an accessible name back translated, so it would show, copy and save the English.
func _keep_keys(scene: Node) -> void:
	for node: Node in scene.find_children("*", "Control", true, false) + [scene]:
		if node.get(&"accessibility_name") and not node.get(&"text"):
			node.set_message_translation(false)


func _undress() -> void:
	if is_instance_valid(_dressing):
		_dressing.take_off()
		_dressing.free()
