class_name KnackBadge
extends Badge
## A knack, with the battles that it still lasts; or several, folded into one.

## The picture of several.
@export var folded_icon: String = "ui.knack"
## Up to this many have a heading each in its tooltip. More share one list.
@export var told_apart: int = 7

## The pictures of the knacks that it stands for.
var icons: PackedStringArray = []

@onready var harm_mark: Node2D = $Harm


func show_knacks(knacks: Array[KnackView]) -> void:
	icons.clear()
	for knack: KnackView in knacks:
		icons.append(knack.thing.icon)
	harm_mark.visible = knacks.any(KnackShelf.harms)
	if knacks.size() == 1:
		always_counts = knacks[0].thing.count > 0
		show_thing(knacks[0].thing)
		return
	picture.key = folded_icon
	_count.text = "+%d" % knacks.size()
	accessibility_name = tr(&"knacks.folded").format({"amount": knacks.size()})
	Tips.attach(self, _tips_of(knacks))


func _tips_of(knacks: Array[KnackView]) -> Array[Tip]:
	var tips: Array[Tip] = []
	var lines: PackedStringArray = []
	for knack: KnackView in knacks:
		var thing: Thing = knack.thing
		tips.append(Tip.new(thing.icon, thing.title, thing.gist))
		var facts: Dictionary = {"name": thing.title, "text": thing.gist.replace("\n", " ")}
		lines.append(tr(&"knacks.entry").format(facts))
	if tips.size() > told_apart:
		tips = [Tip.new(folded_icon, accessibility_name, "\n".join(lines))]
	return tips
