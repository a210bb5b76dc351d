extends "res://tests/support/case.gd"
## The interface's keys, and the fonts that must draw them.

const Files = preload("res://tests/support/files.gd")


func test_the_fonts_cover_every_character_without_the_system():
	var fonts = [load("res://fonts/Lato-Regular.ttf"), load("res://fonts/wqy-microhei.ttc")]
	var characters = {}
	for path in Files.under("res://locale", ["po"]):
		for character in "".join(load(path).get_translated_message_list()).replace("\n", ""):
			characters[character] = path
	for character in characters:
		var drawn = fonts.any(func(font): return font.has_char(character.unicode_at(0)))
		check(drawn, "no glyph for %s in %s" % [character, characters[character]])


func test_every_strings_file_is_loaded():
	var listed = ProjectSettings.get_setting("internationalization/locale/translations")
	for path in Files.under("res://locale", ["po"]):
		check(path in listed, "%s is not in the project settings" % path)


func test_every_key_in_scenes_and_scripts_has_a_string():
	var in_scene = '(?:text|words|accessibility_name) = "([a-z_]+\\.[a-z_.]+)"'
	var pattern = RegEx.create_from_string(in_scene + '|&"([a-z_]+\\.[a-z_.]+)"')
	for found in pattern.search_all(_sources()):
		var key = found.get_string(1) + found.get_string(2)
		check(tr(key) != key, "no string for %s" % key)


func test_every_interface_string_is_used():
	var sources = _sources()
	var names = _names(sources)
	for key in load("res://locale/interface.en.po").get_message_list():
		check(_is_used(key, sources, names), "%s is unused" % key)
	for key in ["settings.gone", "settings.gone_tip", "tip.gone.text", "menu.title", "gone_tip"]:
		check(not _is_used(key, sources, names), "%s passes for used" % key)


func test_no_two_things_that_a_player_gains_or_visits_share_a_name():
	var kinds = ["relic", "item", "knack", "talent", "achievement", "site"]
	for locale in ["en", "zh_CN"]:
		var keys = {}
		for path in Files.under("res://locale", ["po"]):
			var strings = load(path)
			for key in strings.get_message_list() if strings.locale == locale else []:
				if key.count(".") == 1 and key.get_slice(".", 0) in kinds:
					var title = strings.get_message(key)
					check(not keys.has(title), "%s is named as %s" % [key, keys.get(title)])
					keys[title] = key
		check(keys.size() > 100, "the names in %s" % locale)


func test_the_story_calls_the_explorer_what_the_title_does():
	for locale in ["en", "zh_CN"]:
		TranslationServer.set_locale(locale)
		var trade = tr("renown.sweeper").format({"name": ""}).strip_edges().to_lower()
		for key in ["game.title", "opening.3"]:
			check(trade in tr(key).to_lower(), "%s in %s" % [trade, tr(key)])
	TranslationServer.set_locale("en")


## A key is written out, or a script builds it from a name that the game has.
func _is_used(key, sources, names):
	var stem = key.trim_suffix("_tip")
	var built = '"%s.%%s' % key.get_slice(".", 0) in sources
	var name_in_key = stem.trim_suffix(".text").rsplit(".", true, 1)[-1]
	return '"%s"' % key in sources or '"%s"' % stem in sources or built and name_in_key in names


## Quoted words, node names, enum members, content ids, and the values that the library documents.
func _names(sources):
	var root = ProjectSettings.globalize_path("res://")
	var paths = Files.under(root + "../rust/gdext/src", ["rs"]) + Files.under(root + "../data", [])
	var text = sources + "\n".join(paths.map(FileAccess.get_file_as_string))
	var names = {}
	var pattern = '["`]([a-z_]+)["`]|\\b([A-Z]{2,})\\b|node name="(\\w+)"'
	for found in RegEx.create_from_string(pattern).search_all(text):
		names["".join(found.strings.slice(1)).to_snake_case()] = true
	return names


func _sources():
	var paths = Files.under("res://", ["gd", "tscn"]).filter(
		func(path): return "/tests/" not in path
	)
	return "\n".join(paths.map(FileAccess.get_file_as_string))
