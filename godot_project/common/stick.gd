class_name Stick
extends Resource
## Reads a stick as one of four directions. It reports all through a push, an axis at a time,
## so the reports are gathered and judged together.

## How far out a push begins.
@export_range(0.0, 1.0) var push: float = 0.55
## How far back it ends. The gap keeps a trembling thumb from pushing twice.
@export_range(0.0, 1.0) var release: float = 0.35
## A held stick turns once it leans this many times as far the new way as the old.
@export var turn: float = 1.5

## Where it is held; zero for nowhere.
var direction: Vector2i = Vector2i.ZERO

var _leans: Dictionary[int, Vector2] = {}
## The furthest lean since the last judgement, so that a flick within one frame counts.
var _furthest: Vector2 = Vector2.ZERO
var _must_rest: bool = false


func report(motion: InputEventJoypadMotion) -> void:
	var lean: Vector2 = _leans.get(motion.device, Vector2.ZERO)
	lean[int(motion.axis in [JOY_AXIS_LEFT_Y, JOY_AXIS_RIGHT_Y])] = motion.axis_value
	_leans[motion.device] = lean
	if lean.length() > _furthest.length():
		_furthest = lean


## The direction of a push that has begun since the last call, or zero.
func take_push() -> Vector2i:
	var lean: Vector2 = _lean()
	var pushed: Vector2i = Vector2i.ZERO
	if direction == Vector2i.ZERO:
		if not _must_rest and _furthest.length() >= push:
			pushed = _way_of(_furthest)
	elif lean.length() >= push and lean.dot(_way_of(lean)) > lean.dot(direction) * turn:
		pushed = _way_of(lean)
	_furthest = Vector2.ZERO
	if lean.length() < release:
		direction = Vector2i.ZERO
		_must_rest = false
	elif pushed != Vector2i.ZERO:
		direction = pushed
	return pushed


## Nothing counts until the stick has come back to the middle.
func let_go() -> void:
	direction = Vector2i.ZERO
	_furthest = Vector2.ZERO
	_must_rest = _lean().length() >= release


func unplug(device: int) -> void:
	_leans.erase(device)


## Of several pads, the one that leans furthest.
func _lean() -> Vector2:
	var furthest: Vector2 = Vector2.ZERO
	for lean: Vector2 in _leans.values():
		if lean.length() > furthest.length():
			furthest = lean
	return furthest


func _way_of(lean: Vector2) -> Vector2i:
	var way: Vector2i = Vector2i(lean.sign())
	return Vector2i(way.x, 0) if absf(lean.x) > absf(lean.y) else Vector2i(0, way.y)
