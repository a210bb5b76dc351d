class_name Mod
extends Object
## Loads the pictures and strings of an override folder. Its tables are read in Rust, and no script
## is ever loaded from it.

static var _strings: Array[Translation] = []


## Replaces any mod that was loaded before. Returns what could not be loaded, for the player.
static func load_from(folder: String) -> PackedStringArray:
	if Art.overrides != folder:
		Art.forget()
	Art.overrides = folder
	for strings: Translation in _strings:
		TranslationServer.remove_translation(strings)
	_strings.clear()
	var problems: PackedStringArray = []
	var locale: String = folder.path_join("locale")
	if folder.is_empty() or not DirAccess.dir_exists_absolute(locale):
		return problems
	for file: String in DirAccess.get_files_at(locale):
		if file.get_extension() == "po" and not _add_strings(locale.path_join(file)):
			var text: String = TranslationServer.translate(&"notice.strings")
			problems.append(text.format({"path": locale.path_join(file)}))
	return problems


## Godot takes the first translation that has a key, so the game's own are moved behind the mod's.
static func _add_strings(path: String) -> bool:
	var strings: Translation = ResourceLoader.load(path, "Translation") as Translation
	if strings == null:
		return false
	var earlier: Array[Translation] = TranslationServer.get_translations()
	TranslationServer.clear()
	TranslationServer.add_translation(strings)
	for own: Translation in earlier:
		TranslationServer.add_translation(own)
	_strings.append(strings)
	return true
