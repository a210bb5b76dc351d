class_name ReactionBurst
extends Control
## The effect of an element reaction: its name, a ring of light, and a spray of its own picture.

## The light's colour, by reaction id.
@export var colours: Dictionary[String, Color] = {}
## How the spray drifts, by reaction id: smoke rises, tar falls, wind blows sideways.
@export var drifts: Dictionary[String, Vector2] = {}
@export var spray_side: float = 40.0

@onready var _light: TextureRect = $Light
@onready var _spray: CPUParticles2D = $Spray
@onready var _icon: Icon = %Icon
@onready var _name: Label = %Name


func burst(line: LineView) -> void:
	var id: String = line.icon.get_slice(".", 1)
	var colour: Color = colours.get(id, Color.WHITE)
	_light.self_modulate = colour
	_light.visible = Preferences.lively()
	_icon.key = line.icon
	_name.text = tr(line.icon)
	_name.add_theme_color_override(&"font_color", colour.lightened(0.4))
	_spray.texture = Art.icon(line.icon, spray_side)
	_spray.gravity = drifts.get(id, _spray.gravity)
	_spray.emitting = Preferences.lively()


func _on_animation_player_animation_finished(_animation: StringName) -> void:
	queue_free()
