@tool
class_name Fonts
extends RefCounted
## Stands the bundled fonts behind the theme. They are fetched by the set-up, and a theme that named
## a missing file would not load. So they go into the engine's own theme, which answers only where
## ours has no font, and is never saved.

const TEXT: String = "res://fonts/Lato-Regular.ttf"
const CHINESE: String = "res://fonts/wqy-microhei.ttc"
## The types that are bold, with their variations.
const BOLD: Dictionary[StringName, String] = {
	&"Bold": "res://fonts/Lato-Bold.ttf",
	&"Button": "res://fonts/Lato-Bold.ttf",
	&"Black": "res://fonts/Lato-Black.ttf",
}
## The theme's type whose `plain` and `bold` draw what the other fonts lack.
const FALLBACKS: StringName = &"Chinese"
const LENT: StringName = &"lent"

var _theme: Theme = ThemeDB.get_project_theme()
## By the name of each of the theme's fallbacks, its copy with a font file in it.
var _fallbacks: Dictionary[StringName, Font] = {}


## Call it again when the theme has changed.
func apply() -> void:
	if not (ResourceLoader.exists(TEXT) and ResourceLoader.exists(CHINESE)):
		return
	_fill_fallback(&"plain")
	_fill_fallback(&"bold")
	var bundled: Theme = _bundled()
	var backed: Array[Font] = []
	# Plain text first, in case one file serves both.
	for theme: Theme in [_theme, bundled]:
		_back(theme.default_font, &"plain", backed)
		for type: StringName in theme.get_font_type_list():
			if type == FALLBACKS:
				continue
			for item: StringName in theme.get_font_list(type):
				_back(theme.get_font(item, type), &"bold" if _bold_base(type) else &"plain", backed)
	# All at once and only if need be, since every change to this theme restyles the whole editor.
	if not _is_lent(bundled):
		ThemeDB.get_default_theme().merge_with(bundled)


func _bundled() -> Theme:
	var bundled: Theme = Theme.new()
	bundled.default_font = load(TEXT) as Font
	for type: StringName in _theme.get_type_list():
		if _bold_base(type):
			bundled.set_font(&"font", type, load(BOLD[_bold_base(type)]) as Font)
	return bundled


func _is_lent(bundled: Theme) -> bool:
	for type: StringName in bundled.get_font_type_list():
		if ThemeDB.get_default_theme().get_font(&"font", type) != bundled.get_font(&"font", type):
			return false
	return true


## Empty for a type that is not bold.
func _bold_base(type: StringName) -> StringName:
	while type and not BOLD.has(type):
		type = _theme.get_type_variation_base(type)
	return type


func _fill_fallback(item: StringName) -> void:
	var is_listed: bool = item in _theme.get_font_list(FALLBACKS)
	var own: Font = _theme.get_font(item, FALLBACKS) if is_listed else null
	var filled: FontVariation = own.duplicate() if own is FontVariation else FontVariation.new()
	if filled.base_font == null:
		# An empty slot answers with the default font.
		var is_chosen: bool = own is FontFile and own != _theme.default_font
		filled.base_font = own if is_chosen else load(CHINESE) as Font
	filled.set_meta(LENT, true)
	if not _fallbacks.has(item) or not _are_alike(_fallbacks[item], filled):
		_fallbacks[item] = filled


func _are_alike(one: Font, other: Font) -> bool:
	for property: Dictionary in one.get_property_list():
		var key: StringName = property["name"]
		if property["usage"] & PROPERTY_USAGE_STORAGE and one.get(key) != other.get(key):
			return false
	return true


## Puts a fallback after the font's own, unless it is among those that are `backed` already.
func _back(font: Font, fallback: StringName, backed: Array[Font]) -> void:
	var holder: Font = _imported_file(font) if Engine.is_editor_hint() else font
	if holder == null or holder in backed:
		return
	backed.append(holder)
	var wanted: Array[Font] = _own_fallbacks(holder)
	wanted.append(_fallbacks[fallback])
	if wanted != holder.fallbacks and holder != (_fallbacks[fallback] as FontVariation).base_font:
		holder.set_fallbacks(wanted)


func _own_fallbacks(font: Font) -> Array[Font]:
	var own: Array[Font] = []
	for fallback: Font in font.fallbacks if font != null else []:
		if fallback != null and not fallback.has_meta(LENT):
			own.append(fallback)
	if own.is_empty() and font is FontVariation:
		return _own_fallbacks((font as FontVariation).base_font)
	return own


## The editor would save a change to any other font. A variation falls back as its file does.
func _imported_file(font: Font) -> Font:
	while font is FontVariation:
		font = (font as FontVariation).base_font
	return font if font != null and FileAccess.file_exists(font.resource_path + ".import") else null
