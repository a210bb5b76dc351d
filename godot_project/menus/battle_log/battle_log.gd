class_name BattleLog
extends Modal
## Every line of the settlements seen in this battle, the latest round first.

@export var row_scene: PackedScene
@export var heading_scene: PackedScene

@onready var _rows: VBoxContainer = %Rows
@onready var _empty: Label = %Empty


## `face` is the picture of the explorer.
func add_round(round_number: int, lines: Array[LineView], face: String) -> void:
	_empty.hide()
	var heading: Label = heading_scene.instantiate() as Label
	heading.text = tr(&"log.round").format({"round": round_number})
	_rows.add_child(heading)
	for line: LineView in lines:
		var row: LineRow = row_scene.instantiate() as LineRow
		_rows.add_child(row)
		row.show_line(line, face)
