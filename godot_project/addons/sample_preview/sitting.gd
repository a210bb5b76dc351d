extends Node
## Runs screens on their samples, and writes down their poses, their widgets' and what went wrong.

## Scenes besides the screens that fill themselves.
const OTHERS: PackedStringArray = [
	"res://menus/pause/pause_menu.tscn", "res://menus/notebook/notebook.tscn"
]

var _poses: Dictionary = {}
var _problems: Dictionary = {}
var _samples: Dictionary = {}


class Complaints:
	extends Logger

	var first: String = ""

	func note(words: String) -> void:
		if first.is_empty():
			first = words

	func _log_error(
		_function: String,
		file: String,
		line: int,
		code: String,
		rationale: String,
		_editor_notify: bool,
		type: int,
		_traces: Array[ScriptBacktrace]
	) -> void:
		if type == ERROR_TYPE_SCRIPT:
			note("The screen failed. Does the situation suit it?\n%s:%d: %s" % [file, line, code])
		elif type == ERROR_TYPE_ERROR:
			note(rationale if rationale else code)


func _ready() -> void:
	TranslationServer.set_locale("en")
	get_window().size = get_window().content_scale_size
	var files: PackedStringArray = OS.get_cmdline_user_args()
	var request: Dictionary = FileAccess.open(files[0], FileAccess.READ).get_var()
	var unsaved: Dictionary = request["samples"]
	for path: String in Hosts.paths() + OTHERS:
		if request["only"] in ["", path]:
			await _sit(path, unsaved)
	var recording: Dictionary = {"poses": _poses, "problems": _problems, "samples": _samples}
	FileAccess.open(files[1], FileAccess.WRITE).store_var(recording)
	get_tree().quit()


func _sit(path: String, unsaved: Dictionary) -> void:
	seed(1)
	var complaints: Complaints = Complaints.new()
	OS.add_logger(complaints)
	var host: Node = (load(path) as PackedScene).instantiate()
	var sample: Sample = host.get(&"sample")
	if sample != null:
		for field: StringName in unsaved.get(path, {}):
			sample.set(field, unsaved[path][field])
		_samples[path] = sample.values()
		sample.complain = complaints.note
	await Hosts.run(host, self)
	OS.remove_logger(complaints)
	_problems[path] = complaints.first
	_poses[path] = null
	if is_instance_valid(host):
		# A still of its entrance would hide the stage for good.
		for card: BossCard in host.find_children("*", "BossCard", true, false):
			card.dismiss()
		_poses[path] = SamplePose.of(host)
		for widget: CanvasItem in Hosts.instances_in(host):
			if Hosts.is_widget(widget) and not _poses.has(widget.scene_file_path):
				_poses[widget.scene_file_path] = SamplePose.of(widget)
		host.free()
