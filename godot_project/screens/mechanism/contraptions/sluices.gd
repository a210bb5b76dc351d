extends Contraption
## Wheels that are chained to sluices. The chains of the wheel that is pointed at stand out.

## Pixels by which an open sluice rises.
@export var lift: float = 62.0
@export var chain_width: float = 4.0

var _pointed: int = -1

@onready var _chains: Control = %Chains
@onready var _gates: Control = %Gates
@onready var _wanted: Control = %Wanted


func _ready() -> void:
	super()
	_chains.draw.connect(_draw_chains)
	for piece: Piece in pieces:
		piece.mouse_entered.connect(_point_at.bind(piece.get_index()))
		piece.mouse_exited.connect(_point_at.bind(-1))
		piece.focus_entered.connect(_on_focused.bind(piece.get_index()))
		piece.focus_exited.connect(_on_focused.bind(-1))


func _build() -> void:
	for index: int in pieces.size():
		pieces[index].write(^"Moves", " · ".join(_numbers(index)))
	for said: StatementView in statements():
		var placard: Label = _wanted.get_child(said.place)
		placard.text = tr(&"piece.wanted_open" if said.amount == 1 else &"piece.wanted_shut")
	_chains.queue_redraw()


func _pose() -> void:
	var open: PackedInt32Array = puzzle.reading(setting)
	for sluice: int in open.size():
		_ease(_gates.get_child(sluice).get_node(^"Leaf"), ^"position:y", -lift * open[sluice])
	for index: int in pieces.size():
		_ease(pieces[index].part(^"Wheel"), ^"rotation", setting[index] * TAU / 4.0)
		_ease(pieces[index].part(^"Wheel"), ^"modulate:v", 1.0 if setting[index] == 1 else 0.6)
		var key: StringName = &"piece.wheel_turned" if setting[index] == 1 else &"piece.wheel"
		_name_piece(index, key, {"sluices": tr(&"list.separator").join(_numbers(index))})


func _numbers(wheel: int) -> PackedStringArray:
	var numbers: PackedStringArray = []
	for sluice: int in puzzle.parts[wheel]:
		numbers.append(str(sluice + 1))
	return numbers


func _on_focused(wheel: int) -> void:
	if not Device.pointer_in_use:
		_point_at(wheel)


func _point_at(wheel: int) -> void:
	_pointed = wheel
	_chains.queue_redraw()


func _draw_chains() -> void:
	for wheel: int in pieces.size() if puzzle != null else 0:
		var colour: Color = pieces[wheel].part(^"Wheel").self_modulate
		var width: float = chain_width * (1.8 if wheel == _pointed else 1.0)
		if _pointed not in [-1, wheel]:
			colour = colour.darkened(0.6)
		for sluice: int in puzzle.parts[wheel]:
			var gate: Vector2 = (_gates.get_child(sluice) as Control).position
			var eye: Vector2 = gate + Vector2((wheel - sluice) * chain_width * 3.5, -lift * 1.8)
			var path: PackedVector2Array = [
				pieces[wheel].centre(), eye, Vector2(eye.x, gate.y - lift / 2.0)
			]
			_chains.draw_polyline(path, Art.colour("outline"), width + chain_width, true)
			_chains.draw_polyline(path, colour, width, true)
