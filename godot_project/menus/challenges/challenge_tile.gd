class_name ChallengeTile
extends FilledButton
## A challenge, with its best score, or else its prize.

## Tints the picture of one that is not yet open.
@export var closed_tint: Color = Color(0.36, 0.34, 0.44)

var entry: Entry

@onready var _picture: Icon = %Picture
@onready var _title: Label = %Title
@onready var _note: Counter = %Note
@onready var _seal: Icon = %Seal


func show_entry(shown: Entry) -> void:
	entry = shown
	var is_open: bool = shown.obstacle.is_empty()
	_picture.key = shown.thing.icon
	_picture.modulate = Color.WHITE if is_open else closed_tint
	_title.text = shown.thing.title
	Art.tint(_title, "plain" if is_open else "quiet")
	_seal.key = "ui.tick" if shown.owned else ("" if is_open else "ui.lock")
	_note.icon = "ui.score" if shown.owned else "ui.token"
	var amount: int = shown.thing.count if shown.owned else shown.price
	_note.set_value(str(amount), "safe" if shown.owned else "gain")
	accessibility_name = shown.thing.title
	accessibility_description = shown.thing.text if is_open else shown.obstacle
