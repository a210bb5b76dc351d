class_name Rows
extends Object
## Keeps a container filled with instances of one scene.


## Adds or removes instances until there are `count`. Those that stay keep their state and focus.
static func fit(container: Node, scene: PackedScene, count: int) -> void:
	while container.get_child_count() > count:
		var last: Node = container.get_child(-1)
		container.remove_child(last)
		last.queue_free()
	while container.get_child_count() < count:
		container.add_child(scene.instantiate())
