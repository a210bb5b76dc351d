extends "res://tests/support/case.gd"
## The theme decides the fonts; the bundled ones stand behind it.

const CHINESE = 0x96F7

var _theme = ThemeDB.get_project_theme()
var _before = _theme.duplicate()


func _exit_tree():
	_theme.clear()
	_theme.default_font = null
	_theme.merge_with(_before)
	Fonts.new().apply()


func test_a_theme_without_fonts_has_the_bundled_ones():
	_empty_the_slots()
	var faces = {"": "Regular", "Quiet": "Regular", "Heading": "Bold", "Number": "Black"}
	for type in faces:
		check_equal(_font_of(type).resource_path, "res://fonts/Lato-%s.ttf" % faces[type], type)
		check(_font_of(type).has_char(CHINESE), "%s has Chinese" % type)
	check(_theme.default_font == null and not _theme.has_font("font", "Bold"), "it is untouched")


func test_a_default_font_is_used_for_all_text():
	_empty_the_slots()
	var chosen = _new_font()
	_theme.default_font = chosen
	Fonts.new().apply()
	for type in ["", "Quiet", "Heading", "Number", "PrimaryButton"]:
		check(_font_of(type) == chosen, "the font of '%s'" % type)
	check(chosen.has_char(CHINESE), "Chinese falls back")


func test_a_types_font_is_used_for_it_and_its_variations_alone():
	_empty_the_slots()
	var chosen = _new_font()
	_theme.set_font("font", "Black", chosen)
	Fonts.new().apply()
	check(_font_of("Black") == chosen and _font_of("Title") == chosen, "the type and a variation")
	check(_font_of("Heading") != chosen and _font_of("") != chosen, "the others")
	check(chosen.has_char(CHINESE) and chosen.fallbacks[0].variation_embolden > 0.0, "bold Chinese")
	_theme.default_font = _new_font()
	check(_font_of("Title") == chosen, "it outranks a default font")


func test_the_theme_sets_the_weight_and_the_face_of_chinese():
	_empty_the_slots()
	check(_font_of("Bold").fallbacks[0].variation_embolden > 0.0, "bold is heavier")
	check_equal(_font_of("").fallbacks[0].variation_embolden, 0.0, "than plain")
	var heavy = FontVariation.new()
	heavy.variation_embolden = 1.0
	var face = _new_font()
	_theme.set_font("bold", "Chinese", heavy)
	_theme.set_font("plain", "Chinese", face)
	Fonts.new().apply()
	check_equal(
		_font_of("Bold").fallbacks.map(func(it): return it.variation_embolden), [1.0], "bold"
	)
	check(_font_of("").fallbacks[0].base_font == face, "another face")


func test_no_scene_or_resource_names_a_fetched_font():
	var named = RegEx.create_from_string('path="res://fonts/')
	for path in load("res://tests/support/files.gd").under("res://", ["tscn", "tres"]):
		var text = FileAccess.get_file_as_string(path)
		check(named.search(text) == null, "%s: Git ignores fonts/, so use art/fonts/" % path)


## So that these tests hold whatever fonts an artist has chosen.
func _empty_the_slots():
	_theme.default_font = null
	for type in _theme.get_font_type_list():
		if type != "Chinese":
			_theme.set_font("font", type, null)
	Fonts.new().apply()


func _new_font():
	var font = FontFile.new()
	font.data = load(Fonts.TEXT).data
	return font


func _font_of(type):
	var control = Button.new() if type.ends_with("Button") else Label.new()
	control.theme_type_variation = type
	add_child(control)
	var font = control.get_theme_font("font")
	control.free()
	return font
