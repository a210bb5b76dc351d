class_name RelicMarks
extends Control
## What lies over a relic's picture: a ring and a plus if it is tempered, a skull, and its charges.

@onready var tempered: Control = $Tempered
@onready var curse: Icon = $Curse
@onready var charges: Label = $Charges


## `relic` is null for anything else.
func show_relic(relic: RelicView) -> void:
	tempered.visible = relic != null and relic.tempered
	curse.visible = relic != null and not relic.curse.is_empty()
	charges.visible = relic != null and relic.charges > 0
	charges.text = Numerals.short(relic.charges) if charges.visible else ""
