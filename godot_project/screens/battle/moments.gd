class_name Moments
extends Node2D
## The moments of a battle. Each has a signal, and a slot for a scene that plays where it happens.
## A signal gives that place on the screen, and comes even when no effect is shown.

@warning_ignore_start("unused_signal")
## A cell is dug open.
signal dig(at: Vector2)
## A dig spreads to the cells around it. `at` is the cell that began it.
signal collapse(at: Vector2)
## A tether is cut, at its cell.
signal cut(at: Vector2)
## A dig took a deduction. The cell has its [signal dig] too.
signal sharp_dig(at: Vector2)
## The board is cleared. `at` is its middle.
signal sweep(at: Vector2)
## The explorer's blow lands, in the middle of an enemy.
signal blow(at: Vector2)
## The battle is won. `at` is the middle of the explorer.
signal victory(at: Vector2)
## The battle is lost. `at` is the middle of the explorer.
signal defeat(at: Vector2)
@warning_ignore_restore("unused_signal")

@export var dig_effect: PackedScene
@export var collapse_effect: PackedScene
@export var cut_effect: PackedScene
@export var sharp_dig_effect: PackedScene
@export var sweep_effect: PackedScene
@export var blow_effect: PackedScene
@export var victory_effect: PackedScene
@export var defeat_effect: PackedScene
@export_group("Limits")
## An effect that has not ended after this many seconds, at normal speed, is removed.
@export var longest_time: float = 3.0
## With this many playing, a new one takes the place of the oldest.
@export var most_at_once: int = 12

## While the player skips a clash, no effect plays.
var skipping: bool = false:
	set(value):
		skipping = value
		if skipping:
			for effect: Node in effects():
				effect.queue_free()


## Those that are playing, the oldest first.
func effects() -> Array[Node]:
	return get_children().filter(
		func(node: Node) -> bool: return node is Effect and not node.is_queued_for_deletion()
	)


## `moment` is one of the signals above.
func mark(moment: Signal, at: Vector2) -> void:
	var scene: PackedScene = _slots()[moment]
	var speed: float = Preferences.animation_speed()
	if scene != null and not skipping and speed < ClashDirector.INSTANT:
		if effects().size() >= maxi(most_at_once, 1):
			effects()[0].queue_free()
		var effect: Effect = Effect.new()
		add_child(effect)
		effect.global_position = at
		effect.play(scene, longest_time, speed, Preferences.lively())
	moment.emit(at)


func _slots() -> Dictionary[Signal, PackedScene]:
	return {
		dig: dig_effect,
		collapse: collapse_effect,
		cut: cut_effect,
		sharp_dig: sharp_dig_effect,
		sweep: sweep_effect,
		blow: blow_effect,
		victory: victory_effect,
		defeat: defeat_effect,
	}
