class_name TipEntry
extends VBoxContainer
## A picture, a name and a description.

@onready var _heading: HBoxContainer = $Heading
@onready var _icon: Icon = $Heading/Icon
@onready var _title: Label = $Heading/Title
@onready var _text: KeywordText = $Text
@onready var _kind: KindLine = $KindLine
@onready var _notes: RelicNotes = $Notes
@onready var _width: float = _text.custom_minimum_size.x


func show_tip(tip: Tip) -> void:
	_heading.visible = not tip.title.is_empty()
	_icon.visible = not tip.icon.is_empty()
	_icon.key = tip.icon
	_title.text = tip.title
	_text.visible = not tip.text.is_empty()
	_text.set_width(_width * TextSize.widening())
	_text.words = tip.text
	_kind.show_relic(tip.relic)
	_notes.set_width(_text.custom_minimum_size.x)
	_notes.show_tip(tip)
	_kind.custom_minimum_size.x = _text.custom_minimum_size.x
