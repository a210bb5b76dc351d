@tool
extends EditorPlugin
## Godot imports a new SVG as a bitmap, and has no setting to say otherwise. This imports it again.

const ART: String = "res://art/"

var _waiting: PackedStringArray = []
var _importing: bool = false


func _enter_tree() -> void:
	set_process(false)
	var files: EditorFileSystem = EditorInterface.get_resource_filesystem()
	files.resources_reimporting.connect(_on_reimporting)
	files.resources_reimported.connect(_on_reimported)


## One import cannot begin inside another.
func _process(_delta: float) -> void:
	var files: EditorFileSystem = EditorInterface.get_resource_filesystem()
	if _waiting.is_empty() or files.is_scanning() or _importing:
		return
	var paths: PackedStringArray = _waiting
	_waiting = []
	set_process(false)
	files.reimport_files(paths)


func _on_reimporting(_paths: PackedStringArray) -> void:
	_importing = true


func _on_reimported(paths: PackedStringArray) -> void:
	_importing = false
	# The window's icon must be a bitmap.
	var icon: String = ResourceUID.ensure_path(
		str(ProjectSettings.get_setting("application/config/icon"))
	)
	for path: String in paths:
		if path.begins_with(ART) and path.get_extension() == "svg" and path != icon:
			_make_vector(path)
	set_process(not _waiting.is_empty())


## The rest of its settings stay, so that the picture can be loaded until it is imported again.
func _make_vector(path: String) -> void:
	var settings: ConfigFile = ConfigFile.new()
	if settings.load(path + ".import") != OK:
		return
	if settings.get_value("remap", "importer", "") == "texture":
		settings.set_value("remap", "importer", "svg")
		if settings.save(path + ".import") == OK:
			_waiting.append(path)
