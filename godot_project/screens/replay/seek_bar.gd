class_name SeekBar
extends HSlider
## A replay's steps, with its floors, its battles and its end marked along them.

## A step was chosen: by a key at once, and by the mouse when it lets go.
signal sought(step: int)

## By [member ReplayMark.rank]: the tone of a battle's stretch, and the picture at its start.
@export var tones: Dictionary[String, String] = {}
@export var pictures: Dictionary[String, String] = {}
@export var floor_box: StyleBox
@export var side: float = 24.0
@export var battle_height: float = 8.0

var marks: Array[ReplayMark] = []
var is_dragged: bool = false


func _draw() -> void:
	var middle: float = size.y / 2.0
	for mark: ReplayMark in marks:
		if not mark.rank.is_empty():
			var from: Vector2 = Vector2(x_of(mark.step), middle)
			var colour: Color = Art.colour(tones[mark.rank])
			draw_line(from, Vector2(x_of(mark.until), middle), colour, battle_height)
			# One battle often follows hard on another.
			draw_circle(from, battle_height, Art.colour("outline"), true, -1.0, true)
			draw_circle(from, battle_height * 0.75, colour, true, -1.0, true)
	for mark: ReplayMark in marks:
		var centre: Vector2 = Vector2(x_of(mark.step), middle)
		var rect: Rect2 = Rect2(centre, Vector2.ZERO).grow(side / 2.0)
		if mark.level > 0:
			_draw_floor(mark.level, rect)
		elif mark.is_end:
			draw_texture_rect(
				Art.icon(pictures["alive" if mark.is_alive else "dead"], side), rect, false
			)
		elif pictures.has(mark.rank):
			draw_texture_rect(Art.icon(pictures[mark.rank], side), rect, false)
	_draw_head(x_of(int(value)))


func show_playback(playback: Playback) -> void:
	if marks.is_empty():
		marks = playback.marks()
		max_value = playback.length
	if not is_dragged:
		set_value_no_signal(playback.position)


func x_of(at: int) -> float:
	var grabber: float = get_theme_icon(&"grabber").get_width()
	return grabber / 2.0 + (size.x - grabber) * at / maxf(max_value, 1.0)


## The step of the nearest mark before (-1) or after (1) this one, or of that end of the replay.
func mark_from(at: int, way: int) -> int:
	var found: int = 0 if way < 0 else int(max_value)
	for mark: ReplayMark in marks:
		if signi(mark.step - at) == way and absi(mark.step - at) < absi(found - at):
			found = mark.step
	return found


## The floor at a step, and the battle or the end if it is there.
func name_of(at: int) -> String:
	var place: PackedStringArray = []
	for mark: ReplayMark in marks:
		if mark.level > 0 and mark.step <= at:
			place = [tr(&"top.level").format({"level": mark.level}), mark.title]
		elif mark.step <= at and (at < mark.until or mark.is_end) and not place.is_empty():
			place[-1] = mark.title
	return " · ".join(place)


func _draw_floor(number: int, rect: Rect2) -> void:
	var font: Font = get_theme_font(&"font", &"Bold")
	var height: int = get_theme_font_size(&"font_size", &"Outlined")
	var foot: Vector2 = Vector2(rect.position.x, rect.get_center().y + height * 0.36)
	draw_style_box(floor_box, rect)
	draw_string(
		font, foot, str(number), HORIZONTAL_ALIGNMENT_CENTER, side, height, Art.colour("plain")
	)


## Over the marks, which would hide the slider's own grabber.
func _draw_head(x: float) -> void:
	draw_line(Vector2(x, 0.0), Vector2(x, size.y), Art.colour("outline"), 9.0)
	draw_line(Vector2(x, 2.0), Vector2(x, size.y - 2.0), Art.colour("gain"), 5.0)


func _on_drag_started() -> void:
	is_dragged = true


func _on_drag_ended(_changed: bool) -> void:
	is_dragged = false
	sought.emit(int(value))


func _on_value_changed(to: float) -> void:
	if not is_dragged:
		sought.emit(int(to))
