@tool
class_name SampleDressing
extends Node
## Puts a [SamplePose] on its parent, and takes it off while the scene is being saved.

var pose: Dictionary = {}

var _added: Array[Node] = []
## Each is a node, a property, the scene's value and the sample's.
var _changes: Array[Array] = []


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_READY, NOTIFICATION_EDITOR_POST_SAVE:
			_put_on.call_deferred()
		NOTIFICATION_EDITOR_PRE_SAVE:
			_restore_values()


func take_off() -> void:
	_restore_values()
	for node: Variant in _added:
		if is_instance_valid(node):
			var added: Node = node
			added.free()
	_added.clear()


func _put_on() -> void:
	take_off()
	_apply(pose, get_parent())


## A value that the artist has changed since is theirs, and stays.
func _restore_values() -> void:
	_changes.reverse()
	for change: Array in _changes:
		if is_instance_valid(change[0]):
			var node: Node = change[0]
			var property: StringName = change[1]
			if is_same(node.get(property), change[3]):
				node.set(property, change[2])
	_changes.clear()


func _apply(part: Dictionary, node: Node) -> void:
	for property: StringName in part["values"]:
		var before: Variant = node.get(property)
		node.set(property, SamplePose.unpack(part["values"][property]))
		_changes.append([node, property, before, node.get(property)])
	for child: Dictionary in part["children"]:
		var found: Node = (
			node.get_node_or_null(str(child["name"])) if child.has("name") else _add(child, node)
		)
		if found != null:
			_apply(child, found)


## Without an owner it is not saved, and as an internal node it is not copied with its parent.
func _add(part: Dictionary, parent: Node) -> Node:
	var node: Node = SamplePose.make(str(part["source"]))
	if node != null:
		_disconnect(node)
		parent.add_child(node, false, INTERNAL_MODE_BACK)
		_added.append(node)
	return node


## The editor would save these connections, even though it leaves out their nodes.
func _disconnect(node: Node) -> void:
	for link: Dictionary in node.get_incoming_connections():
		var source: Signal = link["signal"]
		var target: Callable = link["callable"]
		if link["flags"] & CONNECT_PERSIST:
			source.disconnect(target)
	for child: Node in node.get_children():
		_disconnect(child)
