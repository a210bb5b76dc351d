class_name CodexSection
extends FilledButton
## A section of the codex, with how much of it has been found.

@onready var _picture: Icon = %Picture
@onready var _title: Label = %Title
@onready var _count: Label = %Count


func show_section(section: Entry) -> void:
	var thing: Thing = section.thing
	_picture.key = thing.icon
	_title.text = thing.title
	_count.text = "%d/%d" % [thing.count, thing.cap]
	Art.tint(_count, "gain" if thing.count == thing.cap else "quiet")
	accessibility_name = "%s %s" % [thing.title, _count.text]
