extends Contraption
## Plates in a hall. A press adds one to the order, or takes it out again.

## Pixels by which a chosen plate sinks.
@export var depth: float = 11.0

@onready var _numbers: Control = %Numbers
@onready var _order: Control = %Order


func _first_setting() -> PackedInt32Array:
	return []


func _build() -> void:
	for index: int in pieces.size():
		pieces[index].write(^"Top/Name", tr(puzzle.faces[index]))


func _press(index: int) -> void:
	if not setting.erase(index):
		setting.append(index)


func _pose() -> void:
	for index: int in pieces.size():
		var step: int = setting.find(index) + 1
		_ease(pieces[index].part(^"Top"), ^"position:y", depth if step > 0 else 0.0)
		_ease(pieces[index].part(^"Step"), ^"scale", Vector2.ONE * signi(step))
		pieces[index].write(^"Step/Number", str(step) if step > 0 else "")
		var key: StringName = &"piece.plate_chosen" if step > 0 else &"piece.plate"
		_name_piece(index, key, {"sign": tr(puzzle.faces[index]), "step": step})
		var slot: Icon = _order.get_child(index)
		slot.key = puzzle.faces[setting[index]] if index < setting.size() else ""
		(_numbers.get_child(index) as Control).visible = slot.key.is_empty()


func _try(show_it: Tween, solved: bool) -> void:
	for step: int in setting.size():
		_hop(show_it, pieces[setting[step]].centre(), step * 2)
	if solved:
		_hop(show_it, Vector2(size.x / 2.0, pieces[0].position.y - depth * 4.0), setting.size() * 2)
