class_name Toasts
extends VBoxContainer
## Announces achievements, ranks and levels as they are gained, without stopping play.

@export var toast_scene: PackedScene

## The adventure that the counts below belong to.
var _adventure_number: int = -1
var _unlocked: int = 0
var _level: int = 0


## Announces whatever is new since the last call. A loaded adventure's past is not new.
func catch_up(adventure: Adventure) -> void:
	var view: AdventureView = adventure.view()
	var number: int = adventure.profile().adventures
	var level: Thing = view.standing[0]
	if number == _adventure_number and view.screen != ScreenKind.ENDED:
		for thing: Thing in view.unlocked.slice(_unlocked):
			_announce(thing.icon, thing.title, &"achievement")
		if level.count > _level:
			_announce(level.icon, tr(&"toast.level").format({"level": level.count}), &"level_up")
	_adventure_number = number
	_unlocked = view.unlocked.size()
	_level = level.count


func forget() -> void:
	_adventure_number = -1


func _announce(icon: String, title: String, sound: StringName) -> void:
	var toast: Node = toast_scene.instantiate()
	add_child(toast)
	var counter: Counter = toast.get_node(^"Counter")
	counter.icon = icon
	counter.show_value(title, "gain")
	var player: AnimationPlayer = toast.get_node(^"AnimationPlayer")
	player.animation_finished.connect(toast.queue_free.unbind(1))
	Sound.play(sound)
