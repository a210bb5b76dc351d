class_name Exhibit
extends PanelContainer
## One thing in the gallery, with its name. Whatever moves goes through its animations in turn.

## The tallest creature that is shown at its own size.
@export var headroom: float = 160.0
## As [member Moments.longest_time].
@export var moment_time: float = 3.0

var _title: String
var _turn: int = 0
var _replay: Callable

@onready var _stand: Control = %Stand
@onready var _caption: Label = %Caption
@onready var _picture: Icon = %Picture
@onready var _listen: Button = %Listen


func show_icon(path: String) -> void:
	_picture.key = "%s.%s" % [path.get_base_dir().get_file(), path.get_file().get_basename()]
	_caption.text = _picture.key.replace(".", ".\n")


func show_sound(path: String) -> void:
	var sound: String = path.get_file().get_basename()
	_caption.text = path.get_file()
	_listen.show()
	var play: Callable = Sound.play if path.ends_with("wav") else Sound.play_music
	_listen.pressed.connect(func() -> void: play.call(sound))


func show_creature(id: String) -> void:
	_title = id
	_replay = _play_creature.bind(id)


func show_moment(path: String) -> void:
	_caption.text = path.get_file()
	_replay = _play_moment.bind(path)


func show_effect(address: String) -> void:
	var parts: PackedStringArray = address.rsplit(":", true, 1)
	_title = parts[0].get_file().get_basename()
	_replay = _play_effect.bind(parts[0], parts[1])


func _play_creature(id: String) -> void:
	var creature: Creature = Creature.new()
	creature.kind = id
	_stand.add_child(creature)
	creature.scale *= minf(headroom / creature.height(), 1.0)
	creature.position = _stand.size * Vector2(0.5, 0.96)
	creature.perform(_take_turn(creature.player()))


func _play_moment(path: String) -> void:
	var effect: Effect = Effect.new()
	effect.position = _stand.size / 2.0
	_stand.add_child(effect)
	effect.play(load(path) as PackedScene, moment_time)
	($Timer as Timer).stop()
	effect.tree_exited.connect(_rest, CONNECT_DEFERRED)


func _rest() -> void:
	if is_inside_tree():
		($Timer as Timer).start(0.5)


func _play_effect(path: String, node: NodePath) -> void:
	var scene: Node = (load(path) as PackedScene).instantiate()
	var source: Node = scene.get_node(node)
	if source is AnimationPlayer:
		_stand.add_child(scene)
		_populate(scene)
		_centre(scene as CanvasItem)
		(source as AnimationPlayer).play(_take_turn(source as AnimationPlayer))
		return
	var emitter: Node2D = source.duplicate() as Node2D
	scene.free()
	emitter.position = _stand.size / 2.0
	_stand.add_child(emitter)
	emitter.call(&"restart")
	_caption.text = "%s: %s" % [_title, emitter.name]


## The game says who stands in a scene; here anyone will do.
func _populate(scene: Node) -> void:
	for creature: Creature in scene.find_children("*", "Creature"):
		creature.kind = Collection.creatures()[0]


func _centre(item: CanvasItem) -> void:
	item.show()
	var control: Control = item as Control
	if control != null:
		control.set_anchors_preset(PRESET_TOP_LEFT)
		if control is Container:
			control.size.x = _stand.size.x
		control.position = (_stand.size - control.size) / 2.0
		if control is Banner:
			control.pivot_offset_ratio = Vector2(0.5, 0.5)
			control.scale /= 2.0


## Names the animation whose turn it is, in the caption too.
func _take_turn(player: AnimationPlayer) -> String:
	var names: Array = Array(player.get_animation_list())
	names.erase("RESET")
	var animation: String = names[(_turn + maxi(names.find("idle"), 0)) % names.size()]
	_caption.text = "%s: %s" % [_title, animation]
	return animation


## Each turn starts from a fresh copy, since an animation may hide or free its scene.
func _on_timer_timeout() -> void:
	($Timer as Timer).start(1.6)
	if _replay.is_valid():
		for old: Node in _stand.get_children().slice(2):
			old.queue_free()
		_replay.call()
		_turn += 1
