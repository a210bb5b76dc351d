class_name BlowBurst
extends Control
## The one number of the explorer's blow. It is larger and hotter as the blow is.

## Its scale for the lightest blow, and for the heaviest.
@export var least_scale: float = 0.5
@export var most_scale: float = 1.05
## Where it bursts, from the feet of its target: clear of the explorer, who stands to the left.
@export var spot: Vector2 = Vector2(20.0, -135.0)
## Its colour, from the lightest blow to the heaviest.
@export var heat: Gradient

@onready var number: Label = %Number
@onready var _light: Control = $Light
@onready var _rays: Control = $Rays
@onready var _sparks: CPUParticles2D = $Sparks


## `weight` runs from 0 to 1.
func burst(damage: int, weight: float) -> void:
	number.text = Numerals.short(damage)
	number.add_theme_color_override(&"font_color", heat.sample(weight))
	position = spot
	scale = Vector2.ONE * lerpf(least_scale, most_scale, weight)
	_light.visible = Preferences.lively()
	_rays.visible = Preferences.lively()
	_sparks.amount = maxi(roundi(_sparks.amount * weight), 1)
	_sparks.emitting = Preferences.lively()
	($AnimationPlayer as AnimationPlayer).speed_scale = Preferences.animation_speed()


func _on_animation_player_animation_finished(_animation: StringName) -> void:
	queue_free()
