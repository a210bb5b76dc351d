class_name Tableau
extends Control
## The killer over the fallen explorer, or else the explorer alone. They shrink to fit.

## The room that the one who stands may fill, and the most that they are enlarged for it.
@export var stature: Vector2 = Vector2(400, 340)
@export var most_scale: float = 3.2
## How far to the right a killer stands, and the pixels of floor beneath the feet.
@export var killer_offset: float = 36.0
@export var floor_depth: float = 36.0
@export var triumph_light: Color = Color(1, 0.8, 0.4, 0.3)
@export var doom_light: Color = Color(1, 0.2, 0.16, 0.3)
## Of the rays, in radians a second.
@export var turning: float = 0.08

var _is_triumph: bool = false

@onready var star: Creature = %Star
@onready var fallen: Creature = %Fallen
@onready var _set: Node2D = %Set
@onready var _rays: Sprite2D = %Rays
@onready var _light: TextureRect = %Light
@onready var _confetti: CPUParticles2D = %Confetti


func _process(delta: float) -> void:
	if Preferences.lively():
		_rays.rotate(turning * delta)


## `killer` is an enemy's id; empty if none is to blame.
func show_fate(view: AdventureView, killer: String) -> void:
	var is_dead: bool = view.health <= 0
	_is_triumph = view.won and not is_dead
	fallen.role = "explorer"
	star.role = "enemy" if is_dead else "explorer"
	_cast(fallen, view.explorer if is_dead else "")
	_cast(star, killer if is_dead else view.explorer)
	_rays.visible = _is_triumph or not killer.is_empty()
	_rays.self_modulate = triumph_light if _is_triumph else doom_light
	_light.self_modulate = doom_light if is_dead else triumph_light
	_fit()


func enter(reckoning: Reckoning) -> void:
	if _is_triumph:
		reckoning.flourish(star.perform.bind(&"cheer"))
		reckoning.flourish(_confetti.restart)
	elif not star.kind.is_empty() and not fallen.kind.is_empty():
		reckoning.flourish(star.perform.bind(&"attack", 0.6))
		reckoning.flourish(Sound.play.bind(&"blow_heavy"))


func _cast(creature: Creature, kind: String) -> void:
	if creature.kind == kind:
		return
	creature.kind = kind
	if creature == star and not kind.is_empty():
		_enlarge_star()
	creature.sharpen(creature.scale.y)


func _enlarge_star() -> void:
	var bounds: Rect2 = star.bounds()
	var fitting: float = minf(stature.x / bounds.size.x, stature.y / star.height())
	star.scale = Vector2.ONE * minf(fitting, most_scale)
	star.position.x = -bounds.get_center().x * star.scale.x
	if not fallen.kind.is_empty():
		star.position.x += killer_offset


func _fit() -> void:
	if is_node_ready():
		var room: Vector2 = (size - Vector2(0.0, floor_depth)) / stature
		_set.scale = Vector2.ONE * clampf(minf(room.x, room.y), 0.01, 1.0)
		_set.position = Vector2(size.x / 2.0, size.y - floor_depth)
