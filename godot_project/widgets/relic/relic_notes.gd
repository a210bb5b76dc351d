class_name RelicNotes
extends VBoxContainer
## What stands under a thing's effects: a relic's curse and what it has counted, and the flavour.

@export var alignment_of_text: HorizontalAlignment = HORIZONTAL_ALIGNMENT_LEFT
## Whether the flavour gives way when the interface scale enlarges the text.
@export var flavour_gives_way: bool = false

@onready var curse: KeywordText = $Curse
@onready var state: KeywordText = $State
@onready var flavour: Label = $Flavour


## It hides for null.
func show_relic(relic: RelicView) -> void:
	_show_notes(relic, relic.flavour if relic != null else "")


## It hides for what is no relic and has no flavour.
func show_tip(tip: Tip) -> void:
	_show_notes(tip.relic, tip.flavour)


## A label that wraps is very tall until it has a width, which a tooltip cannot wait for.
func set_width(width: float) -> void:
	for label: Control in [curse, state, flavour]:
		label.custom_minimum_size.x = width
		label.size.x = width


func _show_notes(relic: RelicView, colour: String) -> void:
	flavour.text = "" if flavour_gives_way and TextSize.is_large() else colour
	flavour.visible = not flavour.text.is_empty()
	flavour.horizontal_alignment = alignment_of_text
	_show(curse, relic.curse if relic != null else "")
	_show(state, relic.state if relic != null else "")
	Art.tint(curse, "curse")
	visible = relic != null or flavour.visible


func _show(label: KeywordText, words: String) -> void:
	label.words = words
	label.visible = not words.is_empty()
	label.horizontal_alignment = alignment_of_text
