@tool
class_name Figure
extends Node2D
## The root of every creature's scene. `AnimationPlayer` has the motion that all of them share, and
## is the clock that `Gestures` and any sprite sheets follow.

const IDLE: StringName = &"idle"
## The marker in `attack` at which the blow lands.
const IMPACT: StringName = &"impact"
const MANNEQUIN: String = "res://art/creatures/skeleton/skeleton.tscn"

## Enemies are drawn facing left, and explorers right. This mirrors the motion, not the pictures.
@export var faces_right: bool = false
@export_group("Share of the shared motion")
## How fast it breathes.
@export_range(0.1, 4.0, 0.01) var idle_speed: float = 1.0
## How far it lunges in `attack`.
@export_range(0.0, 3.0, 0.01) var reach: float = 1.0
## How far it tilts in `attack`.
@export_range(-2.0, 2.0, 0.01) var lean: float = 1.0
## How soft it is: 0 for stone, 3 for jelly.
@export_range(0.0, 3.0, 0.01) var squash: float = 1.0
## How flat it ends in `die`. Below 0 it is drawn upwards, like smoke.
@export_range(-1.0, 2.4, 0.01) var slump: float = 1.0

var _followed: StringName
var _sheets: Array[AnimatedSprite2D] = []

@onready var player: AnimationPlayer = $AnimationPlayer
@onready var gestures: AnimationPlayer = $Gestures
@onready var _body: Node2D = $Body


func _ready() -> void:
	player.mixer_applied.connect(_follow)
	if Engine.is_editor_hint():
		_add_mannequin()
		child_order_changed.connect(update_configuration_warnings)
		return
	gestures.callback_mode_process = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_MANUAL
	player.animation_finished.connect(_on_player_animation_finished)
	perform(IDLE)


func _get_configuration_warnings() -> PackedStringArray:
	var warnings: PackedStringArray = []
	var picture: String = Art.lone_picture_path(scene_file_path.get_file().get_basename())
	if not picture.is_empty() and picture.get_base_dir() != scene_file_path.get_base_dir():
		warnings.append("The game shows %s in place of this scene. Move or delete it." % picture)
	for child: Node in get_children():
		if (child is Sprite2D or child is AnimatedSprite2D) and not _has_gesture(child):
			warnings.append("%s will not move or fall. Drag it onto Body." % child.name)
	return warnings


## When in `animation` a marker stands; `otherwise` if it has no such marker.
static func time_of(marker: StringName, animation: Animation, otherwise: float) -> float:
	if not animation.has_marker(marker):
		return otherwise
	return minf(animation.get_marker_time(marker), animation.length)


func perform(animation: StringName, speed: float = 1.0) -> void:
	if player.has_animation(animation):
		player.stop(true)
		_followed = &""
		player.play(animation, -1.0, speed * (idle_speed if animation == IDLE else 1.0))


## Brings all else to the place that the shared animation has reached.
func _follow() -> void:
	var action: StringName = player.assigned_animation
	if not player.has_animation(action):
		return
	var shared: Animation = player.get_animation(action)
	var time: float = player.current_animation_position
	if action != _followed:
		_followed = action
		_begin(action)
	_temper(action)
	if gestures.has_animation(action):
		_pose_parts(action, _matching_time(shared, time, gestures.get_animation(action)))
	elif gestures.is_playing() and not Engine.is_editor_hint():
		gestures.advance(get_process_delta_time())
	for sheet: AnimatedSprite2D in _sheets:
		if is_instance_valid(sheet) and action != IDLE and sheet.animation == action:
			sheet.frame = _frame_at(sheet.sprite_frames, action, time / shared.length)


func _begin(action: StringName) -> void:
	if gestures.has_animation(action) and gestures.has_animation(&"RESET"):
		_pose_parts(&"RESET", 0.0)
	elif gestures.has_animation(IDLE) and not Engine.is_editor_hint():
		gestures.play(IDLE)
	_sheets.assign(find_children("*", "AnimatedSprite2D", true, false))
	for sheet: AnimatedSprite2D in _sheets:
		var frames: SpriteFrames = sheet.sprite_frames
		if frames == null:
			continue
		if action != IDLE and _has_frames(frames, action):
			sheet.pause()
			sheet.animation = action
		elif not Engine.is_editor_hint():
			for resting: StringName in [IDLE, &"default"]:
				if _has_frames(frames, resting):
					sheet.play(resting)
					break


## The shared animation has just posed the body. This makes the pose the creature's own.
func _temper(action: StringName) -> void:
	var facing: float = -1.0 if faces_right else 1.0
	var attacks: bool = action == &"attack"
	_body.position.x *= facing * (reach if attacks else 1.0)
	_body.rotation *= facing * (lean if attacks else 1.0)
	_body.scale = Vector2.ONE.lerp(_body.scale, slump if action == &"die" else squash)


func _pose_parts(action: StringName, time: float) -> void:
	if Engine.is_editor_hint():
		gestures.assigned_animation = action
		gestures.seek(time, true, true)
		return
	var underway: bool = gestures.is_playing() and gestures.assigned_animation == action
	if underway and time >= gestures.current_animation_position:
		# Unlike a seek, this sets off any sound or call on the way.
		gestures.advance(time - gestures.current_animation_position)
	else:
		gestures.play(action)
		gestures.seek(time, true)


## The two animations begin and end together, and meet at `impact` if both mark it.
func _matching_time(shared: Animation, time: float, own: Animation) -> float:
	var hit: float = time_of(IMPACT, shared, 0.0)
	var own_hit: float = time_of(IMPACT, own, 0.0)
	if hit <= 0.0 or own_hit <= 0.0:
		return time / shared.length * own.length
	if time <= hit:
		return time / hit * own_hit
	return remap(time, hit, shared.length, own_hit, own.length)


func _has_gesture(part: Node) -> bool:
	if gestures == null or not gestures.has_animation(&"RESET"):
		return false
	var rest: Animation = gestures.get_animation(&"RESET")
	for track: int in rest.get_track_count():
		if rest.track_get_path(track).get_concatenated_names() == part.name:
			return true
	return false


func _has_frames(frames: SpriteFrames, action: StringName) -> bool:
	return frames.has_animation(action) and frames.get_frame_count(action) > 0


## `share` runs from 0 to 1. A frame that is held longer gets more of it.
func _frame_at(frames: SpriteFrames, action: StringName, share: float) -> int:
	var ends: PackedFloat32Array = [0.0]
	for frame: int in frames.get_frame_count(action):
		ends.append(ends[-1] + frames.get_frame_duration(action, frame))
	return mini(ends.bsearch(share * ends[-1], false), ends.size() - 1) - 1


## The base has no picture to judge a motion by, so the editor shows one, which is never saved.
func _add_mannequin() -> void:
	var is_open: bool = get_parent() is Viewport and scene_file_path == Art.BASE_CREATURE
	if is_open and ResourceLoader.exists(MANNEQUIN):
		var model: Node = (load(MANNEQUIN) as PackedScene).instantiate()
		_body.add_child(model.get_node(^"Body").duplicate(0))
		model.free()


func _on_player_animation_finished(animation: StringName) -> void:
	if animation != &"die":
		_followed = &""
		player.play(IDLE, -1.0, idle_speed)
