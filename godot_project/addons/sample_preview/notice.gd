@tool
class_name SampleNotice
extends Object
## Says across the top of the 2D view what is wrong with a sample.

const MARGIN: Vector2 = Vector2(28, 56)
const PADDING: float = 10.0
const MOST_LINES: int = 8
const GROUND: Color = Color(0.45, 0.07, 0.09, 0.96)


static func draw(view: Control, words: String) -> void:
	var font: Font = view.get_theme_font(&"main", &"EditorFonts")
	var height: int = view.get_theme_font_size(&"main_size", &"EditorFonts")
	var corner: Vector2 = MARGIN * EditorInterface.get_editor_scale() + Vector2.ONE * PADDING
	var width: float = view.size.x - 2.0 * corner.x
	var left: HorizontalAlignment = HORIZONTAL_ALIGNMENT_LEFT
	var room: Vector2 = font.get_multiline_string_size(words, left, width, height, MOST_LINES)
	view.draw_rect(Rect2(corner, room).grow(PADDING), GROUND)
	corner.y += font.get_ascent(height)
	view.draw_multiline_string(font, corner, words, left, width, height, MOST_LINES)
