@tool
class_name KeywordText
extends RichTextLabel
## Rules text. It stands in for a wrapping Label, and takes a Label's theme variation, `font_size`
## and `font_color`. The words are never read as markup: [Keywords] knows which are keywords.

## The Label's overrides, which the editor would otherwise neither show nor save.
const OVERRIDES: Dictionary[String, int] = {
	"theme_override_font_sizes/font_size": TYPE_INT,
	"theme_override_colors/font_color": TYPE_COLOR,
}
## A space at which no line breaks. It keeps a keyword with its picture and its amount.
const GLUE: String = "\u00a0"

## A translation key, if automatic translation is turned on.
@export_multiline var words: String = "":
	set(value):
		words = value
		_write()
## Whether a keyword has its picture before it, the first time that it is named.
@export var pictures: bool = true
## Whether the lines run on as one paragraph.
@export var runs_on: bool = false

## The keyword under the pointer; empty for none.
var pointed_at: String = ""

## All that the present text was written from.
var _written: Array = []


## The theme's `Keyword` type has it under the keyword's id, or else under its kind.
static func colour_of(keyword: String) -> Color:
	var colours: Theme = ThemeDB.get_project_theme()
	var own: String = keyword.replace(".", "_").trim_prefix("keyword_")
	var kind: String = keyword.get_slice(".", 0)
	return colours.get_color(own if colours.has_color(own, &"Keyword") else kind, &"Keyword")


func _init() -> void:
	meta_hover_started.connect(func(keyword: String) -> void: pointed_at = keyword)
	meta_hover_ended.connect(func(_keyword: String) -> void: pointed_at = "")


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


## Words that wrap are very tall until they have a width, which a tooltip cannot wait for.
func set_width(width: float) -> void:
	custom_minimum_size.x = width
	size.x = width


## The plain words on show.
func said() -> String:
	return Keywords.say(words) if can_auto_translate() and words else words


func has_keywords() -> bool:
	return Keywords.runs(said()).any(func(run: TextRun) -> bool: return not run.keyword.is_empty())


func _write() -> void:
	if not is_inside_tree():
		return
	var plain: String = said()
	var font: Font = get_theme_font(&"font")
	var font_size: int = get_theme_font_size(&"font_size")
	var colour: Color = get_theme_color(&"font_color")
	var wanted: Array = [plain, font, font_size, colour]
	if wanted == _written:
		return
	_written = wanted
	pointed_at = ""
	clear()
	push_font(font, font_size)
	push_color(colour)
	var pictured: PackedStringArray = []
	for run: TextRun in Keywords.runs(plain):
		if run.keyword.is_empty():
			_add_plain(run.words.replace("\n", " ") if runs_on else run.words)
		else:
			_add_keyword(run, font_size, pictures and run.keyword not in pictured)
			pictured.append(run.keyword)
	pop_all()


func _add_plain(plain: String) -> void:
	var ends_in_amount: bool = plain.ends_with(" ") and plain.right(2).left(1).is_valid_int()
	add_text(plain.left(-1) + GLUE if ends_in_amount else plain)


func _add_keyword(run: TextRun, font_size: int, with_picture: bool) -> void:
	push_context()
	push_meta(run.keyword, META_UNDERLINE_NEVER)
	push_font(get_theme_font(&"font", &"Bold"), font_size)
	push_color(colour_of(run.keyword))
	if with_picture:
		var side: int = font_size + 2
		add_image(Art.icon(run.icon, side), side, side)
		add_text(GLUE)
	add_text(run.words)
	pop_context()
