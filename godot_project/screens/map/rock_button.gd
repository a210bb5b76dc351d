class_name RockButton
extends Button
## One cell of the map's rock.

@export var shapes: Array[Texture2D] = []
## Mixed into the biome's tint, to set rock apart from masonry.
@export var earth: Color = Color(0.66, 0.62, 0.56)

var cell: Vector2i
## Null on a level whose rock hides nothing.
var rock: RockView
## Whether the next press breaks in.
var armed: bool = false:
	set(value):
		armed = value
		_again.visible = armed
		if armed:
			Pop.play(_tool, 1.6)

@onready var _mass: Control = $Mass
@onready var _stone: TextureRect = $Mass/Stone
@onready var _trim: TextureRect = $Mass/Trim
@onready var _crack: Control = $Crack
@onready var _solid: Control = $Solid
@onready var _tool: Icon = $Tool
@onready var _again: Label = $Again
@onready var _pulse: AnimationPlayer = $AnimationPlayer


func show_rock(at: Vector2i, shown: RockView, biome: Biome, light: Color) -> void:
	cell = at
	rock = shown
	_stone.texture = Chart.pick(shapes, cell)
	_stone.self_modulate = biome.map_tint().lerp(earth, 0.5)
	_crack.visible = rock != null and rock.cracked
	_solid.visible = rock != null and rock.solid
	# Most rock is bare, and nothing may be mistaken for a crack.
	var is_bare: bool = _crack.visible or _solid.visible or (cell.x + cell.y * 2) % 3 == 0
	_trim.texture = null if is_bare else Chart.pick(biome.rock_trims, cell)
	_mass.modulate = light
	_pulse.active = _crack.visible and Preferences.lively()
	focus_mode = FOCUS_NONE if rock == null else FOCUS_ALL
	mouse_filter = MOUSE_FILTER_IGNORE if rock == null else MOUSE_FILTER_STOP
	accessibility_name = tr(SiteCard.rock_title(rock)) if rock != null else ""
	show_tool(false)


func show_tool(shown: bool) -> void:
	_tool.visible = shown
	if not shown:
		armed = false
