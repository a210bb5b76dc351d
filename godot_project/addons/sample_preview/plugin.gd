@tool
extends EditorPlugin
## Fills the open scene with its sample. The game's scripts never run in the editor: a second Godot
## runs them (`recorder.gd`), and `dressing.gd` shows what they did.

signal recorded

const RECORDER: String = "res://addons/sample_preview/recorder.gd"
const RECORDING: String = "res://.godot/sample_preview"
## A script that fails never quits, so the recorder is given this many frames.
const FRAME_LIMIT: String = "3000"

## By the path of a scene.
var _poses: Dictionary = {}
var _dressing: SampleDressing
var _switch: CheckButton
var _recorder: int = -1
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


func _exit_tree() -> void:
	if _recorder >= 0:
		OS.kill(_recorder)
	_undress()
	remove_control_from_container(CONTAINER_CANVAS_EDITOR_MENU, _switch)
	_switch.free()


func _process(_delta: float) -> void:
	if _recorder >= 0:
		if not OS.is_process_running(_recorder):
			_recorder = -1
			_read_recording()
			recorded.emit()
	elif _stale and not EditorInterface.get_resource_filesystem().is_scanning():
		_stale = false
		# An import or an export has nobody to show anything to.
		if DisplayServer.get_name() != "headless":
			refresh()


func refresh() -> void:
	EditorFonts.lend()
	_preview_english()
	_record()


func _outdate() -> void:
	_stale = true


## View > Preview Translation can still choose another language.
func _preview_english() -> void:
	var words: TranslationDomain = TranslationServer.get_or_add_domain(&"")
	if not words.enabled:
		words.set_locale_override("en")
		words.enabled = true


func _record() -> void:
	var recording: String = ProjectSettings.globalize_path(RECORDING)
	DirAccess.remove_absolute(recording)
	var arguments: PackedStringArray = ["--path", ProjectSettings.globalize_path("res://")]
	arguments.append_array(["--headless", "--no-header", "--log-file", recording + ".log"])
	arguments.append_array(["--fixed-fps", "60", "--quit-after", FRAME_LIMIT])
	arguments.append_array(["-s", RECORDER, "--", recording])
	_recorder = OS.create_process(OS.get_executable_path(), arguments)


func _read_recording() -> void:
	var file: FileAccess = FileAccess.open(RECORDING, FileAccess.READ)
	if file == null:
		push_error("The samples could not be run. See %s.log" % RECORDING)
		return
	_poses = file.get_var()
	_dress()


func _dress() -> void:
	_undress()
	var scene: Node = EditorInterface.get_edited_scene_root()
	if scene == null:
		return
	if _switch.button_pressed and _poses.has(scene.scene_file_path):
		_dressing = SampleDressing.new()
		_dressing.pose = _poses[scene.scene_file_path]
		scene.add_child(_dressing, false, INTERNAL_MODE_BACK)
	scene.propagate_notification(NOTIFICATION_TRANSLATION_CHANGED)


func _undress() -> void:
	if is_instance_valid(_dressing):
		_dressing.take_off()
		_dressing.free()
