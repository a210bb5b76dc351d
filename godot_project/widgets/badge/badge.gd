class_name Badge
extends Button
## A small picture with a count, which explains itself on hover or focus.

## Whether 0 and 1 are shown too.
@export var always_counts: bool = false

@onready var picture: Icon = $Icon
## A status has none.
@onready var marks: RelicMarks = get_node_or_null(^"Marks")
@onready var _count: Label = $Count
## Nor has it this.
@onready var _progress: Label = get_node_or_null(^"Progress")


func show_thing(thing: Thing) -> void:
	picture.key = thing.icon
	_count.text = Numerals.short(thing.count) if thing.count > 1 or always_counts else ""
	if marks != null:
		marks.show_relic(thing.relic)
		# They share a place, and the tooltip has both.
		_progress.text = "" if marks.charges.visible else thing.progress
	accessibility_name = thing.title
	Tips.attach(self, [Tip.of(thing)])


static func fill(container: Node, scene: PackedScene, things: Array[Thing]) -> void:
	Rows.fit(container, scene, things.size())
	for index: int in things.size():
		(container.get_child(index) as Badge).show_thing(things[index])
