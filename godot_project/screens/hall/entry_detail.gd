class_name EntryDetail
extends VBoxContainer
## The selected talent, recipe or achievement, in full.

## With more linked things than this, their rules are left to their tooltips.
@export var most_in_full: int = 1
@export var row_scene: PackedScene

@onready var _picture: Likeness = %Picture
@onready var _title: Label = %Title
@onready var _kind: Label = %Kind
@onready var _text: KeywordText = %Text
@onready var _kind_line: KindLine = %KindLine
@onready var _notes: RelicNotes = %Notes
@onready var _caption: Label = %Caption
@onready var _linked: VBoxContainer = %Linked
@onready var _obstacle: Label = %Obstacle
@onready var _definitions: Definitions = %Definitions


## `entry` is null on an empty page.
func show_entry(entry: Entry) -> void:
	var tip: Tip = Tip.of(entry.thing) if entry else Tip.new("ui.history", tr(&"hall.empty"), "")
	_picture.show_key(tip.icon)
	_title.text = tip.title
	_text.words = tip.text
	_kind_line.show_relic(tip.relic)
	_notes.show_tip(tip)
	_definitions.show_meanings(Glossary.explain("", [tip], self))
	show_standing("", "plain")
	show_linked("", [])
	show_obstacle(entry.obstacle if entry != null else "")


## A word under the title.
func show_standing(words: String, tone: String) -> void:
	_kind.text = words
	_kind.visible = not words.is_empty()
	Art.tint(_kind, tone)


## What it opens, or waits for.
func show_linked(caption: String, things: Array[Thing]) -> void:
	_caption.text = caption
	_caption.visible = not things.is_empty()
	ThingRow.fill(_linked, row_scene, things, things.size() > most_in_full)


## The first linked thing that takes the focus, for its tooltip; null if none does.
func first_link() -> Control:
	return _linked.get_child(0) as Control if _linked.get_child_count() > most_in_full else null


func show_obstacle(words: String) -> void:
	_obstacle.text = words
	_obstacle.visible = not words.is_empty()
