class_name Message
extends PanelContainer
## The line under the board: a hint, a post-mortem, a refusal, or else the controls. Words that
## do not fit are cut short, so that the board keeps its room, and are then whole in a tooltip.

@export var room_scene: PackedScene

var _showing_controls: bool = false
var _prompt: PromptView
var _in_tooltip: String = ""

@onready var text: Label = %Text
@onready var _rooms: Control = %Rooms
## A label that ends in an ellipsis asks for too little height, so this one asks in its place.
@onready var _own_room: Label = %OwnRoom
@onready var _icon: Icon = %Icon


func _ready() -> void:
	Device.changed.connect(_on_device_changed)


func say(words: String, icon: String = "", tone: String = "quiet") -> void:
	_showing_controls = false
	_prompt = null
	if words != text.text:
		Pop.play(_icon, 1.6)
	text.text = words
	_own_room.text = words
	Art.tint(text, tone)
	_icon.key = icon
	_icon.visible = not icon.is_empty()


## Stays tall enough for each of these, so that the board keeps its size as they take turns.
func keep_room_for(sayings: PackedStringArray) -> void:
	Rows.fit(_rooms, room_scene, sayings.size())
	for index: int in sayings.size():
		(_rooms.get_child(index) as Label).text = sayings[index]


func say_controls() -> void:
	var controls: StringName = &"controls.pad" if Device.pad_in_use else &"controls.keys"
	say(Bindings.prompt(&"controls.mouse" if Device.pointer_in_use else controls))
	_showing_controls = true


## Advice that names keys or buttons.
func say_prompt(prompt: PromptView) -> void:
	say(Bindings.fill(prompt.text), prompt.icon, "gain")
	_prompt = prompt


func warn(words: String) -> void:
	say(words, "ui.warning", "harm")


func _on_device_changed() -> void:
	if _showing_controls:
		say_controls()
	elif _prompt != null:
		say_prompt(_prompt)


## Only now are its lines known.
func _on_text_drawn() -> void:
	var whole: String = text.text if text.get_line_count() > text.max_lines_visible else ""
	if whole == _in_tooltip:
		return
	_in_tooltip = whole
	var tips: Array[Tip] = []
	if not whole.is_empty():
		tips.append(Tip.new("", "", whole))
	Tips.attach(self, tips)
	focus_mode = FOCUS_NONE if tips.is_empty() else FOCUS_ALL
