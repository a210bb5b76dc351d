class_name Animations
extends Object
## Starts an animation without leaving the one before it half-way.


## Stopping a player rewinds it, which would leave on show whatever the next animation has no track
## for. So the old one jumps to its end instead.
static func replace(player: AnimationPlayer, animation: StringName) -> void:
	if player.is_playing():
		player.seek(player.current_animation_length, true)
	player.stop(true)
	player.play(animation)
	player.seek(0.0, true)
