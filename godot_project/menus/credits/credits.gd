class_name Credits
extends Modal
## What the game is built with, and the licences of those things.

signal opening_requested

## Files that the set-up writes. Any that is missing is left out.
@export var licence_files: PackedStringArray = PackedStringArray()

@onready var _licences: Label = %Licences


func _ready() -> void:
	super()
	var parts: PackedStringArray = ["Godot Engine\n\n%s" % Engine.get_license_text()]
	for path: String in licence_files:
		if FileAccess.file_exists(path):
			parts.append(FileAccess.get_file_as_string(path))
	_licences.text = "\n\n".join(parts)


func _on_opening_pressed() -> void:
	close()
	opening_requested.emit()
