extends Node
## Loads a language's strings when it is first spoken. An export starts with none, by an override of
## the project's list; the editor's Godot has them all. An autoload.

const LIST: String = "internationalization/locale/translations"
## It stands in for what another language lacks.
const FALLBACK: String = "en"


func _init() -> void:
	_learn(FALLBACK)
	_learn(TranslationServer.get_locale())


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED:
		_learn(TranslationServer.get_locale())


## Each file is `SUBJECT.LOCALE.po`. An export has a packed copy, from `addons/packed_strings/`.
func _learn(locale: String) -> void:
	var listed: PackedStringArray = ProjectSettings.get_setting(LIST)
	for path: String in listed:
		if TranslationServer.compare_locales(path.get_basename().get_extension(), locale) > 0:
			var packed: String = path.get_basename() + ".translation"
			var strings: Translation = load(packed if ResourceLoader.exists(packed) else path)
			if not TranslationServer.has_translation(strings):
				TranslationServer.add_translation(strings)
