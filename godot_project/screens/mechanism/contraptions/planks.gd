extends Contraption
## A broken bridge. The pieces are its planks, span by span.

@onready var _counts: Control = %Counts
@onready var _trail: Line2D = %Trail


func _first_setting() -> PackedInt32Array:
	var none: PackedInt32Array = super()
	none.fill(-1)
	return none


func _build() -> void:
	for index: int in pieces.size():
		var mark: int = puzzle.parts[_span(index)][index % puzzle.positions]
		pieces[index].visible = mark >= 0
		(pieces[index].part(^"Sign") as Icon).key = puzzle.faces[mark]
	for count: StatementView in puzzle.note.clues[0].statements:
		(_counts.get_child(count.place) as Label).text = str(count.amount)


func _press(index: int) -> void:
	var row: int = index % puzzle.positions
	setting[_span(index)] = -1 if setting[_span(index)] == row else row


func _pose() -> void:
	_trail.clear_points()
	for index: int in pieces.size():
		var row: int = index % puzzle.positions
		var chosen: bool = setting[_span(index)] == row
		_ease(pieces[index].part(^"Chosen"), ^"modulate:a", float(chosen))
		var mark: String = tr((pieces[index].part(^"Sign") as Icon).key)
		var key: StringName = &"piece.plank_chosen" if chosen else &"piece.plank"
		_name_piece(index, key, {"span": _span(index) + 1, "row": row + 1, "sign": mark})
		if chosen:
			_trail.add_point(pieces[index].centre())
	var cannot_be_walked: bool = -1 not in setting and not puzzle.takes(setting)
	_trail.default_color = Art.colour("harm" if cannot_be_walked else "gain")


## Which plank was rotten is not told, so a wrong way always ends in the middle.
func _try(show_it: Tween, solved: bool) -> void:
	var way: PackedVector2Array = _trail.points
	for step: int in way.size() if solved else ceili(way.size() / 2.0):
		_hop(show_it, way[step], step)
	if solved:
		_hop(show_it, Vector2(size.x - ($Walker as Control).size.x, way[-1].y), way.size())
	else:
		show_it.tween_callback(Sound.play.bind(&"crack"))


func _span(index: int) -> int:
	return floori(float(index) / puzzle.positions)
