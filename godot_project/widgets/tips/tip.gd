class_name Tip
extends RefCounted
## One entry of a tooltip.

var icon: String
var title: String
var text: String
var flavour: String
## For a definition, what it defines.
var keyword: String
## Null for anything else.
var relic: RelicView


func _init(tip_icon: String, tip_title: String, tip_text: String) -> void:
	icon = tip_icon
	title = tip_title
	text = tip_text


## The statuses that it names are left to their own definitions.
static func of(thing: Thing) -> Tip:
	var tip: Tip = Tip.new(thing.icon, thing.title, thing.gist)
	if not thing.combo.is_empty():
		tip.text += "\n" + thing.combo
	tip.flavour = thing.flavour
	tip.relic = thing.relic
	return tip


static func of_all(things: Array[Thing]) -> Array[Tip]:
	var tips: Array[Tip] = []
	for thing: Thing in things:
		tips.append(of(thing))
	return tips


## What [method of] adds to a thing's gist, for a control that shows the gist itself.
static func combo_of(thing: Thing) -> Array[Tip]:
	var tips: Array[Tip] = []
	if not thing.combo.is_empty():
		tips.append(Tip.new("", "", thing.combo))
	return tips


## The text, with a relic's curse and what it has counted.
func rules() -> String:
	return text if relic == null else "\n".join([text, relic.curse, relic.state]).strip_edges()


## Whether it defines a term of the rules, and not a piece of content.
func is_term() -> bool:
	return keyword.begins_with("keyword.")


func is_same_subject(other: Tip) -> bool:
	return icon == other.icon
