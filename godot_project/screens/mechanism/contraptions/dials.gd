extends Contraption
## A door with three dials. Each shows the sign that is at its top.

## Of the signs that are not at the top.
@export var dimmed: Color = Color(0.5, 0.5, 0.55)

## Whole turns of each dial, so that it never swings back.
var _laps: Dictionary[int, int] = {}


func _press(index: int) -> void:
	super(index)
	if setting[index] == 0:
		_laps[index] = _laps.get(index, 0) + 1


func _pose() -> void:
	for index: int in pieces.size():
		var laps: int = _laps.get(index, 0)
		var angle: float = TAU * (laps + float(setting[index]) / puzzle.positions)
		_ease(pieces[index].part(^"Disc"), ^"rotation", angle)
		for face: Control in pieces[index].part(^"Disc/Signs").get_children():
			var on_top: bool = face.get_index() == setting[index]
			_ease(face, ^"rotation", -angle)
			_ease(face, ^"modulate", Color.WHITE if on_top else dimmed)
			_ease(face, ^"scale", Vector2.ONE * (1.1 if on_top else 0.75))
		_name_piece(
			index, &"piece.dial", {"number": index + 1, "sign": tr(puzzle.faces[setting[index]])}
		)
