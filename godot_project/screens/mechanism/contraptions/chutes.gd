extends Contraption
## Stones on a ramp. The pieces are the junctions, and a trail shows each stone's way.

## Seconds in which the stones reach their pits.
@export var roll_time: float = 1.5

@onready var _trails: Control = %Trails
@onready var _pits: Control = %Pits
@onready var _stones: Control = %Stones
@onready var _start: float = (_stones.get_child(0) as Control).position.x


func _build() -> void:
	for index: int in pieces.size():
		var upper: int = puzzle.parts[index][0]
		pieces[index].position.y = (_pit(upper).y + _pit(upper + 1).y - pieces[index].size.y) / 2.0
	for said: StatementView in statements():
		(_pits.get_child(said.place).get_node(^"Sign") as Icon).key = said.icons[0]


func _pose() -> void:
	for index: int in pieces.size():
		_ease(pieces[index].part(^"Crossed"), ^"modulate:a", float(setting[index]))
		var lane: int = puzzle.parts[index][0] + 1
		var key: StringName = &"piece.crossed" if setting[index] == 1 else &"piece.straight"
		_name_piece(index, key, {"number": index + 1, "upper": lane, "lower": lane + 1})
	for stone: int in _trails.get_child_count():
		_ease(_trails.get_child(stone), ^"points", _course(stone))


func _try(show_it: Tween, _solved: bool) -> void:
	show_it.tween_callback(Sound.play.bind(&"collapse"))
	show_it.tween_method(_roll, 0.0, 1.0, roll_time).set_trans(Tween.TRANS_QUAD).set_ease(
		Tween.EASE_IN
	)
	show_it.tween_callback(Sound.play.bind(&"blow_heavy"))


func _roll(share: float) -> void:
	for index: int in _stones.get_child_count():
		var stone: Control = _stones.get_child(index)
		var course: PackedVector2Array = _course(index)
		var x: float = lerpf(_start, _pit(0).x, share)
		stone.position = Vector2(x, course[-1].y)
		stone.rotation = share * TAU * 3.0
		for step: int in range(1, course.size()):
			if x >= course[step - 1].x and x < course[step].x:
				var along: float = inverse_lerp(course[step - 1].x, course[step].x, x)
				stone.position = course[step - 1].lerp(course[step], along)


## Every course has as many points, so that one can be eased into another.
func _course(stone: int) -> PackedVector2Array:
	var lanes: PackedInt32Array = puzzle.reading(setting).slice(stone * pieces.size())
	var y: float = _pit(stone).y
	var course: PackedVector2Array = [Vector2(_start, y)]
	for index: int in pieces.size():
		var next: float = _pit(lanes[index]).y
		for step: int in 7:
			var x: float = pieces[index].position.x + pieces[index].size.x * step / 6.0
			course.append(Vector2(x, lerpf(y, next, smoothstep(0.0, 6.0, step))))
		y = next
	course.append(Vector2(_pit(0).x - pieces[0].size.x / 2.0, y))
	return course


func _pit(lane: int) -> Vector2:
	return (_pits.get_child(lane) as Control).position
