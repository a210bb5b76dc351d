class_name TalentNode
extends Button
## A talent: filled once learnt, ringed in gold if it can be, and dim while out of reach.

@export var closed_tint: Color = Color(0.62, 0.6, 0.68)

var entry: Entry
var is_affordable: bool = false

@onready var medal: Icon = %Medal
@onready var _frame: TalentFrame = %Frame
@onready var _picture: Icon = %Picture
@onready var _tag: Control = %Tag
@onready var _price: Counter = %Price
@onready var _tick: Icon = %Tick
@onready var _lock: Icon = %Lock


## `is_reached` is whether all that lead to it are learnt.
func show_talent(shown: Entry, is_reached: bool) -> void:
	entry = shown
	is_affordable = not shown.owned and shown.obstacle.is_empty()
	var is_open: bool = shown.owned or is_reached and shown.awaits == null
	_frame.kind = shown.kind
	_frame.show_state(0.5 if shown.owned else 0.04, 1.0 if is_open else 0.42)
	_picture.key = shown.thing.icon
	_picture.modulate = Color.WHITE if is_open else closed_tint
	_tick.visible = shown.owned
	_tag.visible = not shown.owned
	_price.set_value(Numerals.short(shown.price), "gain" if is_affordable else "quiet")
	_lock.visible = shown.awaits != null
	medal.key = shown.awaits.icon if shown.awaits != null else ""
	accessibility_name = shown.thing.title
	_show_choice()


func _show_choice() -> void:
	if button_pressed or is_hovered():
		_frame.show_halo(Art.colour("plain" if button_pressed else "quiet"))
	else:
		_frame.show_halo(Art.colour("gain") if is_affordable else Color.TRANSPARENT)
