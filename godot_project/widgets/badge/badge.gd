class_name Badge
extends Button
## A small picture with a count, which explains itself on hover or focus.

@onready var picture: Icon = $Icon
@onready var _count: Label = $Count


func show_thing(thing: Thing) -> void:
	picture.key = thing.icon
	_count.text = str(thing.count) if thing.count > 1 or thing.cap > 0 else ""
	accessibility_name = thing.title
	Tips.attach(self, [Tip.of(thing)])


static func fill(container: Node, scene: PackedScene, things: Array[Thing]) -> void:
	Rows.fit(container, scene, things.size())
	for index: int in things.size():
		(container.get_child(index) as Badge).show_thing(things[index])
