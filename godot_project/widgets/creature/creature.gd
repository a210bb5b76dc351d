class_name Creature
extends Node2D
## Shows the scene of an explorer or an enemy from `art/creatures/`, with its feet at this node.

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
	var player: AnimationPlayer = _figure.get_node(^"AnimationPlayer")
	if player.has_animation(animation):
		player.stop()
		player.play(animation, -1.0, speed)
		if animation != &"die":
			player.queue(&"idle")


func height() -> float:
	return -(_figure.get_node(^"Top") as Node2D).position.y


func _replace_figure() -> void:
	if _figure != null:
		_figure.queue_free()
		_figure = null
	if kind.is_empty():
		return
	_figure = Art.creature(kind, role).instantiate() as Node2D
	add_child(_figure)
	var own: Texture2D = Art.override_picture("%s.%s" % [role, kind])
	if own != null:
		var sprite: Sprite2D = _figure.get_node(^"Body/Picture")
		sprite.scale *= float(sprite.texture.get_height()) / maxi(own.get_height(), 1)
		sprite.texture = own
	# Otherwise a pack breathes in step.
	(_figure.get_node(^"AnimationPlayer") as AnimationPlayer).advance(randf())
