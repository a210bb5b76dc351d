class_name Plinth
extends WareCard
## A ware that stands in the room: on a plinth, or else on the floor as a thing of its own.

## The height above the plaque: for a ware, for one while the text is large, and for a prop.
@export var ware_height: float = 140.0
@export var crowded_height: float = 92.0
@export var prop_height: float = 204.0

@onready var banner: BuildBanner = %BuildBanner
@onready var prop: TextureRect = %Prop
@onready var _halo: Control = %Halo
@onready var _cap: Control = %Cap
@onready var _float: Control = %Float
@onready var _hover: AnimationPlayer = %Hover


func _ready() -> void:
	super()
	# Otherwise a row of them bobs in step.
	_hover.advance(randf() * _hover.current_animation_length)


## `drawing` takes the place of the plinth and the icon; null for none.
func stand_as(drawing: Texture2D) -> void:
	prop.texture = drawing
	prop.visible = drawing != null
	_cap.visible = not prop.visible
	_float.visible = not prop.visible
	kind_line.visible = kind_line.visible and not prop.visible
	var height: float = crowded_height if TextSize.is_large() else ware_height
	_halo.custom_minimum_size.y = prop_height if prop.visible else height
	_hover.active = Preferences.lively()
