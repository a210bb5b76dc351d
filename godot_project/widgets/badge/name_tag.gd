@tool
class_name NameTag
extends Counter
## A thing's picture and name, which explains itself on hover or focus.


static func fill(container: Node, scene: PackedScene, things: Array[Thing]) -> void:
	Rows.fit(container, scene, things.size())
	for tag: NameTag in container.get_children():
		tag.show_thing(things[tag.get_index()])


func show_thing(thing: Thing) -> void:
	var tip: Tip = Tip.of(thing)
	if thing.icon.begins_with("explorer."):
		tip.icon = "face.%s_glad" % thing.icon.get_slice(".", 1)
	icon = tip.icon
	set_value(thing.title)
	accessibility_name = thing.title
	Tips.attach(self, [tip])
