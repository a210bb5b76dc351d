class_name Tip
extends RefCounted
## One entry of a tooltip.

var icon: String
var title: String
var text: String
## Null for anything else.
var relic: RelicView


func _init(tip_icon: String, tip_title: String, tip_text: String) -> void:
	icon = tip_icon
	title = tip_title
	text = tip_text


static func of(thing: Thing) -> Tip:
	var tip: Tip = Tip.new(thing.icon, thing.title, thing.text)
	tip.relic = thing.relic
	return tip


static func of_all(things: Array[Thing]) -> Array[Tip]:
	var tips: Array[Tip] = []
	for thing: Thing in things:
		tips.append(of(thing))
	return tips


## For what shows only a thing's gist. It is empty if that leaves nothing to explain.
static func glossary_of(thing: Thing) -> Array[Tip]:
	var tips: Array[Tip] = []
	if not thing.glossary.is_empty():
		tips.append(Tip.new("", "", thing.glossary))
	return tips


## The text, without what [RelicNotes] shows.
func body() -> String:
	return relic.effects if relic != null else text
