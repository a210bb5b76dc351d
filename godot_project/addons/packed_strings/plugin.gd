@tool
extends EditorPlugin
## Puts a `.translation` beside each `.po` file of an export, for `Languages` to load without
## parsing. The `.po` stays, because the packed form cannot list its keys for the checks of a mod.


class Packer:
	extends EditorExportPlugin

	func _get_name() -> String:
		return "PackedStrings"

	func _export_file(path: String, _type: String, _features: PackedStringArray) -> void:
		if path.get_extension() != "po":
			return
		var packed: OptimizedTranslation = OptimizedTranslation.new()
		packed.generate(load(path) as Translation)
		var folder: DirAccess = DirAccess.create_temp("strings")
		var file: String = folder.get_current_dir().path_join("packed.translation")
		ResourceSaver.save(packed, file)
		add_file(path.get_basename() + ".translation", FileAccess.get_file_as_bytes(file), false)


var _packer: Packer = Packer.new()


func _enter_tree() -> void:
	add_export_plugin(_packer)


func _exit_tree() -> void:
	remove_export_plugin(_packer)
