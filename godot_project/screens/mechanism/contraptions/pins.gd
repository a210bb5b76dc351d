extends Contraption
## A padlock that is a tiny minefield. The pieces are its pins.

## Of a number on the paper of a rubbing.
@export var ink: Color = Color(0.165, 0.11, 0.031)

@onready var _cells: Control = %Cells
@onready var _count: Label = %Count


func _build() -> void:
	for index: int in pieces.size():
		var cell: Control = _cells.get_child(puzzle.parts[index][0])
		cell.hide()
		pieces[index].position = cell.position - pieces[index].size / 2.0
	for cell: Control in _cells.get_children():
		Art.tint(cell.get_node(^"Number") as Label, "quiet")
	for said: StatementView in statements():
		var cell: Control = _cells.get_child(said.place)
		var number: Label = cell.get_node(^"Number")
		number.text = str(said.amount)
		Art.tint(number, "number_%d" % said.amount)
		if said in puzzle.note.clues[1].statements:
			(cell.get_node(^"Rubbing") as Control).show()
			number.add_theme_color_override(&"font_color", ink)
			number.add_theme_constant_override(&"outline_size", 0)


func _pose() -> void:
	var columns: int = puzzle.note.clues[0].grid.x
	for index: int in pieces.size():
		var flagged: bool = setting[index] == 1
		_ease(pieces[index].part(^"Flag"), ^"scale", Vector2.ONE * setting[index])
		_ease(pieces[index].part(^"Pin"), ^"modulate:v", 0.45 if flagged else 1.0)
		var place: int = puzzle.parts[index][0]
		var where: Dictionary = {
			"row": floori(float(place) / columns) + 1, "column": place % columns + 1
		}
		_name_piece(index, &"piece.pin_flagged" if flagged else &"piece.pin", where)
	_count.text = "%d / %d" % [setting.count(1), puzzle.flags]
	Art.tint(_count, "harm" if setting.count(1) > puzzle.flags else "plain")
