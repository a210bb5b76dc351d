class_name RelicNotes
extends VBoxContainer
## What stands under a relic's effects: its curse, what it has counted, and its flavour.

@export var alignment_of_text: HorizontalAlignment = HORIZONTAL_ALIGNMENT_LEFT
## Whether the flavour gives way when the interface scale enlarges the text.
@export var flavour_gives_way: bool = false

@onready var curse: Label = $Curse
@onready var state: Label = $State
@onready var flavour: Label = $Flavour


## It hides for null.
func show_relic(relic: RelicView) -> void:
	visible = relic != null
	if visible:
		var crowded: bool = flavour_gives_way and TextSize.is_large()
		_show(curse, relic.curse)
		_show(state, relic.state)
		_show(flavour, "" if crowded else relic.flavour)
		Art.tint(curse, "curse")


## A label that wraps is very tall until it has a width, which a tooltip cannot wait for.
func set_width(width: float) -> void:
	for label: Label in [curse, state, flavour]:
		label.custom_minimum_size.x = width
		label.size.x = width


func _show(label: Label, words: String) -> void:
	label.text = words
	label.visible = not words.is_empty()
	label.horizontal_alignment = alignment_of_text
