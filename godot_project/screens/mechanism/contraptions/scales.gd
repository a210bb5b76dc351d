extends Contraption
## A balance with a gate in one pan. A press moves a weight from the floor to one pan, the
## other, and back.

## The beam's angle for each unit by which one pan is heavier, and its greatest.
@export var tilt_per_unit: float = 0.04
@export var most_tilt: float = 0.16
## The width in which the weights of a pan stand.
@export var pan_width: float = 264.0

var _homes: PackedVector2Array = []
var _gate_weight: int = 0

@onready var _beam: Control = %Beam
@onready var _pans: Control = %Pans
@onready var _gate: Control = %Gate
@onready var _spare: Label = %Spare
@onready var _pivot: Vector2 = _beam.position + _beam.pivot_offset
@onready var _arm: float = _pivot.x - (_pans.get_child(0) as Control).position.x


## The weights move about, so left and right go through them in order.
func _ready() -> void:
	super()
	for index: int in pieces.size():
		_homes.append(pieces[index].position)
		pieces[index].focus_neighbor_left = pieces[index].get_path_to(pieces[index - 1])
		pieces[index - 1].focus_neighbor_right = pieces[index - 1].get_path_to(pieces[index])


func _build() -> void:
	for index: int in pieces.size():
		pieces[index].write(^"Weight", str(puzzle.parts[index][0]))
	_gate_weight = puzzle.note.clues[0].statements[0].amount
	(_gate.get_node(^"Weight") as Label).text = str(_gate_weight)


func _pose() -> void:
	var loads: PackedInt32Array = puzzle.reading(setting)
	loads[1] += _gate_weight
	_spare.text = tr(&"piece.on_the_floor").format({"weight": loads[0]})
	var angle: float = clampf((loads[2] - loads[1]) * tilt_per_unit, -most_tilt, most_tilt)
	_ease(_beam, ^"rotation", angle)
	for side: int in 2:
		var pan: Control = _pans.get_child(side)
		var hook: Vector2 = _pivot + Vector2(_arm * (side * 2 - 1), 0.0).rotated(angle)
		_ease(pan, ^"position", hook)
		var load_label: Label = pan.get_node(^"Load")
		load_label.text = str(loads[side + 1])
		Art.tint(load_label, "safe" if loads[1] == loads[2] else "plain")
		_load(side + 1, hook)
	var places: Array[StringName] = [&"piece.floor", &"piece.gate_pan", &"piece.other_pan"]
	for index: int in pieces.size():
		_name_piece(index, places[setting[index]], {"weight": puzzle.parts[index][0]})
		if setting[index] == 0:
			_ease(pieces[index], ^"position", _homes[index])


## Stands the weights of a pan side by side, clear of the gate.
func _load(place: int, hook: Vector2) -> void:
	var piece: Vector2 = pieces[0].size
	var taken: float = piece.x * 1.2 if place == 1 else 0.0
	var count: int = setting.count(place)
	var step: float = minf(piece.x, (pan_width - taken) / maxi(count, 1))
	var x: float = (taken - step * (count - 1) - piece.x) / 2.0
	for index: int in pieces.size():
		if setting[index] == place:
			_ease(pieces[index], ^"position", hook + Vector2(x, _gate.position.y - piece.y * 0.36))
			x += step
