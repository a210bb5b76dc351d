extends Node
## Lets a PNG or WebP stand in for the SVG of the same name, at that one's size, in every scene
## that names the SVG. It is the first autoload, so that it comes before those scenes.

## [Art] looks these up by id when they are needed.
const FOUND_BY_ID: PackedStringArray = ["res://art/icons/", "res://art/scenes/"]

var _held: Array[Texture2D] = []


func _init() -> void:
	paint_over("res://art/")


## It lists the `.import` files, which an export keeps. `ResourceLoader`'s listing is far slower.
func paint_over(folder: String) -> void:
	for inner: String in DirAccess.get_directories_at(folder):
		if folder + inner + "/" not in FOUND_BY_ID:
			paint_over(folder + inner + "/")
	for file: String in DirAccess.get_files_at(folder):
		if file.ends_with(".import") and not file.ends_with(".svg.import"):
			var path: String = folder + file.get_basename()
			var drawing: String = path.get_basename() + ".svg"
			if ResourceLoader.exists(drawing) and Pictures.find(path.get_basename()) == path:
				_replace(drawing, load(path) as Texture2D)


func _replace(drawing: String, painting: Texture2D) -> void:
	var box: Vector2i = Vector2i(Pictures.size_of(load(drawing) as Texture2D).round())
	var fitted: Texture2D = Pictures.fitted(painting, box, Vector2(0.5, 0.5), true)
	fitted.take_over_path(drawing)
	_held.append(fitted)
