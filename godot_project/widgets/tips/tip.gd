class_name Tip
extends RefCounted
## One entry of a tooltip.

var icon: String
var title: String
var text: String


func _init(tip_icon: String, tip_title: String, tip_text: String) -> void:
	icon = tip_icon
	title = tip_title
	text = tip_text


static func of(thing: Thing) -> Tip:
	return Tip.new(thing.icon, thing.title, thing.text)


static func of_all(things: Array[Thing]) -> Array[Tip]:
	var tips: Array[Tip] = []
	for thing: Thing in things:
		tips.append(of(thing))
	return tips
