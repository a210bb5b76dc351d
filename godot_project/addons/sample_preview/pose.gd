@tool
class_name SamplePose
extends Object
## How a running scene differs from its file, as plain data: `values` by property, and `children`,
## each with the `name` of a node of the file or the `source` of one that a script added.

## What scripts set to show content. The rest is the artist's, or an animation's.
const CONTENT: Array[StringName] = [
	&"visible",
	&"text",
	&"words",
	&"texture",
	&"icon",
	&"key",
	&"value",
	&"ratio",
	&"columns",
	&"vertical",
	&"disabled",
	&"self_modulate",
	&"custom_minimum_size",
	&"size_flags_stretch_ratio",
	&"theme_type_variation",
	&"theme_override_colors/font_color",
	&"theme_override_font_sizes/font_size",
	&"points",
	&"width",
	&"default_color",
	&"rock_cells",
	&"rock_bounds",
	&"rock_tint",
]
const PLACE: Array[StringName] = [&"offset_left", &"offset_top", &"offset_right", &"offset_bottom"]


static func of(scene: Node) -> Dictionary:
	var saved: Node = make(scene.scene_file_path)
	var pose: Dictionary = _difference(scene, saved, false)
	# A widget gets its size from the screen around it, so alone it would have none.
	if scene is Control and (saved as Control).anchor_right == 0.0:
		var corner: Vector2 = (saved as Control).position + (scene as Control).size
		pose["values"][&"offset_right"] = corner.x
		pose["values"][&"offset_bottom"] = corner.y
	saved.free()
	return pose


## `source` is a scene's path or a class. Null if it is gone.
static func make(source: String) -> Node:
	if ClassDB.class_exists(source):
		return ClassDB.instantiate(source)
	return (load(source) as PackedScene).instantiate() if ResourceLoader.exists(source) else null


## A resource travels as its path, in a packed array.
static func unpack(value: Variant) -> Variant:
	return load(str(value[0])) if value is PackedStringArray else value


static func _difference(live: Node, saved: Node, with_place: bool) -> Dictionary:
	var values: Dictionary = {}
	for property: StringName in CONTENT + PLACE if with_place else CONTENT:
		var value: Variant = live.get(property)
		if is_same(value, saved.get(property)):
			continue
		if value is not Resource:
			values[property] = value
		elif ResourceLoader.exists(_file_of(str(value["resource_path"]))):
			values[property] = PackedStringArray([_file_of(str(value["resource_path"]))])
	var children: Array[Dictionary] = []
	for child: Node in live.get_children():
		children.append(_child(child, saved, live is not Container))
	return {"values": values, "children": children}


## A picture from [method Art.sharpened] has its scale after the file's name.
static func _file_of(path: String) -> String:
	return "%s.%s" % [path.get_basename(), path.get_extension().get_slice("@", 0)]


static func _child(live: Node, saved_parent: Node, with_place: bool) -> Dictionary:
	if live.owner != null and saved_parent.has_node(str(live.name)):
		var saved: Node = saved_parent.get_node(str(live.name))
		return _difference(live, saved, with_place).merged({"name": live.name})
	var source: String = live.scene_file_path if live.scene_file_path else live.get_class()
	var fresh: Node = make(source)
	var pose: Dictionary = _difference(live, fresh, with_place).merged({"source": source})
	fresh.free()
	return pose
