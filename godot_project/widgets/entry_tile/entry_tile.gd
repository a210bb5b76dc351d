class_name EntryTile
extends FilledButton
## A picture and a name in a grid, such as one of the smith's recipes.

## Whether the entry's text, or its obstacle, stands under its name.
@export var shows_text: bool = false
## Tints an entry that cannot be had now, or has not been found.
@export var closed_tint: Color = Color(0.55, 0.55, 0.62)

var entry: Entry

@onready var _content: Control = $Row
@onready var _picture: Icon = %Picture
@onready var _creature: Creature = %Creature
@onready var _title: Label = %Title
@onready var _note: Label = %Note
@onready var _price: Counter = %Price
@onready var _owned: Control = $Owned
@onready var _emblem: Icon = $Emblem


func show_entry(shown: Entry, closed: bool, ringed: bool) -> void:
	entry = shown
	var is_creature: bool = shown.thing.icon.begins_with("enemy.")
	_picture.key = "" if is_creature else shown.thing.icon
	_creature.kind = shown.thing.icon.trim_prefix("enemy.") if is_creature else ""
	if is_creature:
		_creature.scale = Vector2.ONE * _picture.custom_minimum_size.y / _creature.height() * 0.9
	_title.text = shown.thing.title
	_note.visible = shows_text
	_note.text = shown.obstacle if shown.obstacle else shown.thing.text
	_price.visible = shown.price > 0 and not shown.owned
	_price.show_value(str(shown.price), "gain")
	var relic: RelicView = shown.thing.relic
	_emblem.key = relic.builds[0].icon if relic != null and not relic.builds.is_empty() else ""
	_owned.visible = ringed
	_content.modulate = closed_tint if closed else Color.WHITE
	accessibility_name = shown.thing.title
