class_name Medal
extends FilledButton
## An achievement, with the first thing that it opens.

@export var unearned_tint: Color = Color(0.36, 0.34, 0.42)

var entry: Entry

@onready var _picture: Icon = %Picture
@onready var _title: Label = %Title
@onready var _prize: Icon = %Prize


func show_entry(shown: Entry) -> void:
	entry = shown
	_picture.key = shown.thing.icon
	_picture.modulate = Color.WHITE if shown.owned else unearned_tint
	_title.text = shown.thing.title
	Art.tint(_title, "plain" if shown.owned else "quiet")
	_prize.key = shown.opens[0].icon if not shown.opens.is_empty() else ""
	accessibility_name = shown.thing.title
