class_name Hosts
extends Object
## The screens, as places where a widget can be seen with real content.

const FOLDER: String = "res://screens/"
## Containers and bars settle in this many frames.
const SETTLING_FRAMES: int = 4


## Each is `screens/NAME/NAME.tscn`.
static func paths() -> PackedStringArray:
	var found: PackedStringArray = []
	for entry: String in ResourceLoader.list_directory(FOLDER):
		var path: String = "%s%s%s.tscn" % [FOLDER, entry, entry.trim_suffix("/")]
		if ResourceLoader.exists(path):
			found.append(path)
	return found


static func is_widget(scene: Node) -> bool:
	var path: String = scene.scene_file_path
	return path.begins_with("res://widgets/") or path.begins_with(FOLDER) and path not in paths()


## Runs a scene on its sample. A screen whose sample is wrong is gone afterwards.
static func run(host: Node, parent: Node) -> void:
	parent.add_child(host)
	for frame: int in SETTLING_FRAMES:
		await parent.get_tree().process_frame


## Every instance of a scene that shows under `host`.
static func instances_in(host: Node) -> Array[CanvasItem]:
	var found: Array[CanvasItem] = []
	for node: Node in host.find_children("*", "CanvasItem", true, false):
		if node.scene_file_path and (node as CanvasItem).is_visible_in_tree():
			found.append(node as CanvasItem)
	return found
