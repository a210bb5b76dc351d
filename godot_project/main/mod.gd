class_name Mod
extends Object
## Loads the pictures and strings of an override folder. Its tables are read in Rust, and no script
## is ever loaded from it.


## Returns what could not be loaded, for the player.
static func load_from(folder: String) -> PackedStringArray:
	Art.overrides = folder
	var problems: PackedStringArray = []
	var locale: String = folder.path_join("locale")
	if folder.is_empty() or not DirAccess.dir_exists_absolute(locale):
		return problems
	for file: String in DirAccess.get_files_at(locale):
		if file.get_extension() == "po" and not _add_strings(locale.path_join(file)):
			var text: String = TranslationServer.translate(&"notice.strings")
			problems.append(text.format({"path": locale.path_join(file)}))
	return problems


## Merged into the game's own, so that a mod's string replaces one with the same key.
static func _add_strings(path: String) -> bool:
	var strings: Translation = ResourceLoader.load(path, "Translation") as Translation
	if strings == null:
		return false
	for own: Translation in TranslationServer.find_translations(strings.locale, false):
		for key: String in strings.get_message_list():
			own.erase_message(key)
	TranslationServer.add_translation(strings)
	return true
