class_name Stall
extends VBoxContainer
## The merchant before his stall, and what he says.

## He has the strings `merchant.greet.1` up to this.
@export var greetings: int = 4
## The scale of the picture while the text is large.
@export var crowded_scale: float = 0.7

@onready var line: Label = %Line
@onready var speech: Speech = %Speech
@onready var _sign: Control = %Sign
@onready var _title: Label = %Title
@onready var _text: Label = %Text
@onready var _bubble: Control = %Bubble
@onready var _scene: Control = %Scene
@onready var _set: Node2D = %Set
@onready var _picture: TextureRect = _set.get_node(^"Picture")
@onready var _merchant: Creature = %Merchant
@onready var _room: Vector2 = _scene.custom_minimum_size
@onready var _scale: Vector2 = _set.scale


## Any number picks a greeting.
func greet(number: int) -> void:
	line.text = "merchant.greet.%d" % (number % greetings + 1)


## `key` is a translation key, and `gesture` one of his animations, if any.
func say(key: StringName, gesture: StringName = &"") -> void:
	line.text = key
	Pop.play(_bubble, 1.08)
	if not gesture.is_empty():
		_merchant.perform(gesture)


func show_site(site: Thing) -> void:
	_title.text = site.title
	_text.text = site.text
	show_set_piece(site.icon)
	var crowded: bool = TextSize.is_large()
	_sign.visible = not crowded
	var share: float = crowded_scale if crowded else 1.0
	_scene.custom_minimum_size = _room * share
	_set.scale = _scale * share


## A site whose set piece is a still picture has that in place of the stall.
func show_set_piece(icon: String) -> void:
	var piece: Texture2D = Art.set_piece(icon.get_slice(".", 1)) as Texture2D
	if piece != null:
		_picture.texture = piece
