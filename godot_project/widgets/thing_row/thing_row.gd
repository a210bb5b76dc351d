class_name ThingRow
extends PanelContainer
## A thing's picture, name and rules, as one row of a list.

@onready var _picture: Likeness = %Picture
@onready var _title: Label = %Title
@onready var _text: KeywordText = %Text


## With `in_brief`, the rules are left to the tooltip.
static func fill(
	container: Control, scene: PackedScene, things: Array[Thing], in_brief: bool = false
) -> void:
	Rows.fit(container, scene, things.size())
	container.visible = not things.is_empty()
	for row: ThingRow in container.get_children():
		row.show_thing(things[row.get_index()], in_brief)


func show_thing(thing: Thing, in_brief: bool) -> void:
	_picture.show_key(thing.icon)
	_title.text = thing.title
	_text.words = "" if in_brief else thing.gist
	_text.visible = not _text.words.is_empty()
	var tips: Array[Tip] = []
	if in_brief:
		tips.append(Tip.of(thing))
	Tips.attach(self, tips)
	focus_mode = FOCUS_ALL if in_brief else FOCUS_NONE
	accessibility_name = thing.title
