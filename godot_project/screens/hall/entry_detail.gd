class_name EntryDetail
extends VBoxContainer
## The selected entry, in full.

@onready var _picture: Icon = %Picture
@onready var _creature: Creature = %Creature
@onready var _title: Label = %Title
@onready var _text: KeywordText = %Text
@onready var _kind: KindLine = %KindLine
@onready var _notes: RelicNotes = %Notes
@onready var _obstacle: Label = %Obstacle
@onready var _definitions: Definitions = %Definitions


## `entry` is null on an empty page.
func show_entry(entry: Entry) -> void:
	var icon: String = entry.thing.icon if entry != null else "ui.history"
	var is_creature: bool = icon.begins_with("enemy.")
	_picture.key = "" if is_creature else icon
	_creature.kind = icon.trim_prefix("enemy.") if is_creature else ""
	_title.text = entry.thing.title if entry != null else tr(&"hall.empty")
	var tip: Tip = Tip.of(entry.thing) if entry != null else Tip.new("", "", "")
	_text.words = tip.body()
	_kind.show_relic(tip.relic)
	_notes.show_tip(tip)
	_definitions.show_meanings(Glossary.explain("", [tip], self))
	_obstacle.text = entry.obstacle if entry != null else ""
