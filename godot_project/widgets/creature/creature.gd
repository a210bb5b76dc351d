class_name Creature
extends Node2D
## Shows an explorer or an enemy from `art/creatures/`, with its feet at this node. It may be one
## picture, a [Figure], or any scene that has an `AnimationPlayer` and a `Top`.

## A lone picture is made lower, if it would be wider than this many times its usual height.
const WIDEST: float = 1.5

## Under which a mod files its picture; `creature` if that is unknown. Set it before `kind`.
@export_enum("creature", "enemy", "explorer", "folk") var role: String = "creature"
## The id of the explorer or enemy.
@export var kind: String = "":
	set(value):
		if kind != value:
			kind = value
			if is_node_ready():
				_replace_figure()

var _figure: Node2D


func _ready() -> void:
	_replace_figure()


## Plays `attack`, `hurt`, `die` or `cheer`, if the scene has it.
func perform(animation: StringName, speed: float = 1.0) -> void:
	if _figure is Figure:
		(_figure as Figure).perform(animation, speed)
	elif player().has_animation(animation):
		player().stop()
		player().play(animation, -1.0, speed)
		if animation != &"die":
			player().queue(&"idle")


## Draws its parts anew, to be shown `times` as large. Scaled ones would look ragged.
func sharpen(times: float) -> void:
	if _figure != null:
		for part: Sprite2D in _figure.find_children("*", "Sprite2D", true, false):
			part.texture = Art.sharpened(part.texture, times)


func player() -> AnimationPlayer:
	return _figure.get_node(^"AnimationPlayer")


func height() -> float:
	return -_top_of(_figure).position.y


## The seconds from the start of `attack` to its marker `impact`; `otherwise` if it has none.
func impact_time(otherwise: float) -> float:
	if _figure == null or not player().has_animation(&"attack"):
		return otherwise
	var attack: Animation = player().get_animation(&"attack")
	return Figure.time_of(Figure.IMPACT, attack, otherwise) / maxf(player().speed_scale, 0.01)


## What its pictures cover as they stand now, from its feet.
func bounds() -> Rect2:
	var all: Rect2 = Rect2(0.0, -height(), 1.0, height())
	var inwards: Transform2D = global_transform.affine_inverse()
	for part: Node2D in _figure.find_children("*", "Node2D", true, false):
		var rect: Rect2 = _rect_of(part)
		if rect.has_area():
			all = all.merge(inwards * part.global_transform * rect)
	return all


func _replace_figure() -> void:
	if _figure != null:
		_figure.queue_free()
		_figure = null
	if kind.is_empty():
		return
	_figure = Art.creature(kind).instantiate() as Node2D
	var picture: Texture2D = Art.lone_picture(kind, role)
	if picture == null:
		add_child(_figure)
	else:
		_paint_over(picture)
	# Otherwise a pack breathes in step.
	player().advance(randf())


## The picture takes the place of the figure, and keeps its height and the way that it faces.
func _paint_over(picture: Texture2D) -> void:
	var painted: Figure = (load(Art.BASE_CREATURE) as PackedScene).instantiate() as Figure
	var top: Node2D = _top_of(painted)
	top.position.y = -height()
	painted.faces_right = role in ["explorer", "folk"]
	if _figure is Figure and (_figure as Figure).faces_right:
		painted.faces_right = true
	_figure.free()
	_figure = painted
	var portrait: Portrait = painted.get_node(^"Body/Picture")
	portrait.texture = picture
	add_child(painted)
	top.position.y *= minf(WIDEST / portrait.region_rect.size.aspect(), 1.0)
	portrait.fit()


func _top_of(figure: Node2D) -> Node2D:
	return figure.get_node(^"Top")


func _rect_of(part: Node2D) -> Rect2:
	if part is Sprite2D and (part as Sprite2D).texture != null:
		return (part as Sprite2D).get_rect()
	var sheet: AnimatedSprite2D = part as AnimatedSprite2D
	if sheet == null or sheet.sprite_frames == null:
		return Rect2()
	var frame: Texture2D = sheet.sprite_frames.get_frame_texture(sheet.animation, sheet.frame)
	var size: Vector2 = frame.get_size() if frame != null else Vector2.ZERO
	return Rect2(sheet.offset - (size / 2.0 if sheet.centered else Vector2.ZERO), size)
