class_name KnackBadge
extends Badge
## A knack, with the battles that it still lasts; or several, folded into one.

## The picture of several.
@export var folded_icon: String = "ui.knack"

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
	var lines: PackedStringArray = []
	for knack: KnackView in knacks:
		var facts: Dictionary = {"name": knack.thing.title, "text": knack.thing.gist}
		lines.append(tr(&"knacks.entry").format(facts).replace("\n", " "))
	picture.key = folded_icon
	_count.text = "+%d" % knacks.size()
	accessibility_name = tr(&"knacks.folded").format({"amount": knacks.size()})
	var tip: Tip = Tip.new(folded_icon, accessibility_name, "\n".join(lines))
	Tips.attach(self, [tip])
