class_name Speech
extends PanelContainer
## The explorer's face and a bubble of their words, which come and go. It takes no input, and keeps
## its room while it is silent, so that nothing moves.

## Whether a line stays until the next.
@export var stays: bool = false
@export var face_side: float = 72.0
@export var font_size: int = 16
@export_group("Seconds")
@export var fade_time: float = 0.2
## A line is on show for this long…
@export var least_time: float = 2.6
## …and this much more for each byte, so that a Chinese character counts as three letters.
@export var byte_time: float = 0.055

## The line that the latest view called new.
var _heard: String = ""
var _showing: Tween

@onready var _face: Icon = %Face
@onready var _remark: Label = %Remark


## Before [TextSize] meets the label.
func _enter_tree() -> void:
	(get_node(^"%Remark") as Label).add_theme_font_size_override(&"font_size", font_size)


func _ready() -> void:
	_face.custom_minimum_size = Vector2(face_side, face_side)
	# Alone, it is there to be looked at.
	if get_tree().current_scene != self:
		hush()


## Says the view's remark if it is new, and only once.
func show_view(view: AdventureView) -> void:
	var fresh: String = view.remark if view.remark_is_new else ""
	if not fresh.is_empty() and fresh != _heard:
		say(view.face, fresh)
	elif is_speaking():
		# The language may have changed.
		_remark.text = view.remark
	_heard = fresh


## `words` are shown as they are, after `delay` seconds.
func say(face: String, words: String, delay: float = 0.0) -> void:
	hush()
	_face.key = face
	_remark.text = words
	_showing = create_tween()
	_showing.tween_interval(delay)
	_showing.tween_callback(Pop.play.bind(_face, 1.2, 0.35))
	_showing.tween_property(self, ^"modulate:a", 1.0, fade_time)
	if not stays:
		_showing.tween_interval(least_time + byte_time * words.to_utf8_buffer().size())
		_showing.tween_property(self, ^"modulate:a", 0.0, fade_time)
		_showing.tween_callback(hush)


## The line that is being said begins again after these seconds.
func postpone(seconds: float) -> void:
	if is_speaking():
		say(_face.key, _remark.text, seconds)


func hush() -> void:
	if _showing != null:
		_showing.kill()
		_showing = null
	modulate.a = 0.0


func is_speaking() -> bool:
	return _showing != null


## Empty while it is silent.
func said() -> String:
	return _remark.text if is_speaking() else ""


## The width at which the words would be one line.
func full_width() -> float:
	var font: Font = _remark.get_theme_font(&"font")
	var height: int = _remark.get_theme_font_size(&"font_size")
	var line: Vector2 = font.get_string_size(_remark.text, HORIZONTAL_ALIGNMENT_LEFT, -1, height)
	return ceilf(line.x) + get_minimum_size().x - _remark.custom_minimum_size.x + 1.0
