class_name Effect
extends Node2D
## Plays any scene once, with no script of its own, and then frees itself.

var _running: Array[Node] = []
var _players: Array[Node] = []


## Call it once this is in the tree. It ends with the last of the scene's animations, particles,
## frames and sounds, or after `longest` seconds. Unless `lively`, it is only heard.
func play(scene: PackedScene, longest: float, speed: float = 1.0, lively: bool = true) -> void:
	var root: Node = scene.instantiate()
	var nodes: Array[Node] = root.find_children("*", "", true, false)
	nodes.append(root)
	_players = nodes.filter(func(node: Node) -> bool: return node is AnimationPlayer)
	for node: Node in nodes:
		# The player's volume for sounds must hold.
		if _is_sound(node) and node.get(&"bus") == &"Master":
			node.set(&"bus", &"Sound")
	visible = lively
	add_child(root)
	for node: Node in nodes:
		if node is AnimationPlayer:
			_start_animation(node as AnimationPlayer, speed)
		elif _is_sound(node):
			_start_sound(node)
		elif lively and node is AnimatedSprite2D:
			_start_frames(node as AnimatedSprite2D, speed)
		elif lively and (node is CPUParticles2D or node is GPUParticles2D):
			_start_particles(node, speed)
	if _running.is_empty() and not lively:
		queue_free()
	# A sound keeps its pitch, and so its length.
	var pace: float = minf(speed, 1.0) if nodes.any(_is_sound) else speed
	create_tween().tween_callback(queue_free).set_delay(longest / pace)


func _start_animation(player: AnimationPlayer, speed: float) -> void:
	player.speed_scale *= speed
	for animation: String in player.get_animation_list():
		if not player.is_playing() and animation != "RESET":
			player.play(animation)
	if player.is_playing():
		player.advance(0.0)
		_await(player, &"animation_finished")


## The editor saves an emitter of one shot as switched off.
func _start_particles(emitter: Node, speed: float) -> void:
	emitter.set(&"speed_scale", emitter.get(&"speed_scale") * speed)
	if not _is_keyed(emitter, "emitting"):
		emitter.call(&"restart")
	_await(emitter, &"finished")


## A new animation of frames loops unless it is told not to, so one round is taken as its end.
func _start_frames(sprite: AnimatedSprite2D, speed: float) -> void:
	sprite.speed_scale *= speed
	if sprite.sprite_frames == null or _is_keyed(sprite, "frame"):
		return
	if not sprite.is_playing():
		sprite.play()
		sprite.set_frame_and_progress(0, 0.0)
	var loops: bool = sprite.sprite_frames.get_animation_loop(sprite.animation)
	var end: StringName = &"animation_looped" if loops else &"animation_finished"
	sprite.connect(end, sprite.hide)
	_await(sprite, end)


func _start_sound(sound: Node) -> void:
	if sound.get(&"stream") == null:
		return
	if not sound.get(&"playing") and not _is_keyed(sound, "playing"):
		sound.call(&"play")
	_await(sound, &"finished")


func _is_sound(node: Node) -> bool:
	return node is AudioStreamPlayer or node is AudioStreamPlayer2D


## Whether an animation sets this property, and so chooses when the node starts.
func _is_keyed(node: Node, property: String) -> bool:
	for player: AnimationPlayer in _players:
		var path: String = "%s:%s" % [player.get_node(player.root_node).get_path_to(node), property]
		for animation: String in player.get_animation_list():
			if player.get_animation(animation).find_track(path, Animation.TYPE_VALUE) >= 0:
				return true
	return false


func _await(node: Node, end: StringName) -> void:
	_running.append(node)
	var ended: Callable = _on_ended.bind(node)
	node.connect(end, ended.unbind(1) if node is AnimationPlayer else ended)


func _on_ended(node: Node) -> void:
	_running.erase(node)
	if _running.is_empty():
		queue_free()
