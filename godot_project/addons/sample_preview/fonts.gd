@tool
class_name EditorFonts
extends Object
## Gives the editor the fetched fonts through the engine's fallback theme, which is never saved.

const PREFERENCES: GDScript = preload("res://common/preferences.gd")


static func lend() -> void:
	var constants: Dictionary = (PREFERENCES as Script).get_script_constant_map()
	var text_font: String = constants["TEXT_FONT"]
	var chinese_font: String = constants["CHINESE_FONT"]
	var by_type: Dictionary = constants["FONTS"]
	if not (ResourceLoader.exists(text_font) and ResourceLoader.exists(chinese_font)):
		return
	var font: Font = _font(text_font, chinese_font)
	if ThemeDB.get_default_theme().default_font == font:
		return
	var own: Theme = ThemeDB.get_project_theme()
	var fonts: Theme = Theme.new()
	fonts.default_font = font
	for type: StringName in own.get_type_list():
		var base: StringName = type
		while base and not by_type.has(base):
			base = own.get_type_variation_base(base)
		if base:
			fonts.set_font(&"font", type, _font(str(by_type[base]), chinese_font))
	# All at once, since every change to this theme restyles the whole editor.
	ThemeDB.get_default_theme().merge_with(fonts)


static func _font(path: String, fallback_path: String) -> Font:
	var font: Font = load(path) as Font
	if font.fallbacks.is_empty():
		font.fallbacks = [load(fallback_path) as Font]
	return font
