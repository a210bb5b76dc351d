@tool
class_name Portrait
extends Sprite2D
## A creature that is one picture, of any size. Its painted part reaches from the floor to `top`.

## The pixels of height at which a vector is drawn, as the end screen enlarges a creature.
const VECTOR_HEIGHT: int = 512

## By the picture's path, since finding one reads every pixel.
static var _painted_parts: Dictionary[String, Rect2] = {}

@export var top: Node2D

var _fitted: Texture2D


func _ready() -> void:
	set_process(Engine.is_editor_hint())
	fit()


func _process(_delta: float) -> void:
	fit()


func fit() -> void:
	if texture == null or top == null:
		return
	if texture != _fitted:
		if not Engine.is_editor_hint():
			texture = Pictures.bitmap(texture, VECTOR_HEIGHT)
		_fitted = texture
		region_enabled = true
		region_rect = _painted_part()
		offset = Vector2(0.0, -region_rect.size.y / 2.0)
	var wanted: Vector2 = Vector2.ONE * maxf(-top.position.y, 1.0) / region_rect.size.y
	if not scale.is_equal_approx(wanted):
		scale = wanted


func _painted_part() -> Rect2:
	var path: String = texture.resource_path
	if _painted_parts.has(path):
		return _painted_parts[path]
	var image: Image = Pictures.pixels(texture, texture.get_height())
	var used: Rect2 = image.get_used_rect()
	var unit: Vector2 = texture.get_size() / Vector2(image.get_size())
	var part: Rect2 = Rect2(used.position * unit, used.size * unit)
	if not part.has_area():
		part = Rect2(Vector2.ZERO, texture.get_size())
	if not path.is_empty() and not Engine.is_editor_hint():
		_painted_parts[path] = part
	return part
