class_name LineFeed
extends ScrollContainer
## The latest lines of the settlement that is playing.

@export var row_scene: PackedScene
@export var most_rows: int = 4

## The picture of the explorer.
var face: String = ""

@onready var _rows: VBoxContainer = $Lines


func clear() -> void:
	Rows.fit(_rows, row_scene, 0)


func add_line(line: LineView) -> void:
	if _rows.get_child_count() < most_rows:
		_rows.add_child(row_scene.instantiate())
	else:
		_rows.move_child(_rows.get_child(0), -1)
	var row: LineRow = _rows.get_child(-1) as LineRow
	row.show_line(line, face)
	row.light()


## Large or wrapped text leaves room for fewer rows, and the last is the one that matters.
func _on_lines_resized() -> void:
	if is_node_ready():
		set_deferred(&"scroll_vertical", ceili(_rows.size.y))
