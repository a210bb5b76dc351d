@tool
class_name KeywordText
extends RichTextLabel
## Rules text. It stands in for a wrapping Label, and takes a Label's theme variation, `font_size`
## and `font_color`. The words are never read as markup.

## The Label's overrides, which the editor would otherwise neither show nor save.
const OVERRIDES: Dictionary[String, int] = {
	"theme_override_font_sizes/font_size": TYPE_INT,
	"theme_override_colors/font_color": TYPE_COLOR,
}

## A translation key, if automatic translation is turned on.
@export_multiline var words: String = "":
	set(value):
		words = value
		_write()

## All that the present text was written from.
var _written: Array = []


func _notification(what: int) -> void:
	if what in [NOTIFICATION_READY, NOTIFICATION_THEME_CHANGED, NOTIFICATION_TRANSLATION_CHANGED]:
		_write()


func _get_property_list() -> Array[Dictionary]:
	var properties: Array[Dictionary] = []
	for path: String in OVERRIDES:
		var usage: int = PROPERTY_USAGE_EDITOR | PROPERTY_USAGE_CHECKABLE
		if get(path) != null:
			usage |= PROPERTY_USAGE_STORAGE | PROPERTY_USAGE_CHECKED
		properties.append({"name": path, "type": OVERRIDES[path], "usage": usage})
	return properties


func _write() -> void:
	if not is_inside_tree():
		return
	var said: String = atr(words)
	var font: Font = get_theme_font(&"font")
	var font_size: int = get_theme_font_size(&"font_size")
	var colour: Color = get_theme_color(&"font_color")
	var wanted: Array = [said, font, font_size, colour]
	if wanted == _written:
		return
	_written = wanted
	clear()
	push_font(font, font_size)
	push_color(colour)
	add_text(said)
	pop_all()
