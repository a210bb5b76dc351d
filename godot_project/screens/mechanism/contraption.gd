class_name Contraption
extends Control
## The hero of a mechanism's room. It holds the setting that the player is making, and knows nothing
## of which is right. Its `Outcome` player has the animations `solved` and `failed`.

signal changed

## Seconds in which a piece moves.
@export var move_time: float = 0.22
## Played as a piece is pressed…
@export var move_sound: StringName = &"flag"
## …and as the mechanism punishes a wrong answer.
@export var failure_sound: StringName = &"backlash"

var puzzle: PuzzleView
var setting: PackedInt32Array = []
var pieces: Array[Piece] = []
var is_playing: bool = false

var _motion: Tween

@onready var _outcome: AnimationPlayer = $Outcome


func _ready() -> void:
	pieces.assign(%Pieces.get_children())
	for piece: Piece in pieces:
		piece.pressed.connect(_on_piece_pressed.bind(piece.get_index()))


## `face` is the explorer's picture. The setting made so far is kept.
func show_puzzle(view: PuzzleView, face: String) -> void:
	var is_new: bool = puzzle == null
	puzzle = view
	if not view.tried.is_empty():
		setting = view.tried
	elif is_new:
		setting = _first_setting()
	if has_node(^"Walker"):
		($Walker as Icon).key = face
	_build()
	_move_pieces(false)


## Tries the setting, unless a supply was used, and then opens or punishes.
func play(solved: bool, was_tried: bool) -> Tween:
	is_playing = true
	_lock()
	var show_it: Tween = create_tween()
	if Preferences.lively():
		if was_tried:
			_try(show_it, solved)
		var animation: StringName = &"solved" if solved else &"failed"
		show_it.tween_callback(_outcome.play.bind(animation))
		show_it.tween_callback(Sound.play.bind(&"chest" if solved else failure_sound))
		show_it.tween_interval(_outcome.get_animation(animation).length)
	else:
		Sound.play(&"chest" if solved else failure_sound)
	show_it.tween_callback(func() -> void: is_playing = false)
	return show_it


## As `play` leaves it.
func show_outcome(solved: bool) -> void:
	_lock()
	_outcome.play(&"solved" if solved else &"failed")
	_outcome.seek(_outcome.current_animation_length, true)


## Every statement of the clues found.
func statements() -> Array[StatementView]:
	var found: Array[StatementView] = []
	for clue: ClueView in puzzle.note.clues:
		found.append_array(clue.statements)
	return found


func _first_setting() -> PackedInt32Array:
	var zeros: PackedInt32Array = []
	zeros.resize(puzzle.pieces)
	return zeros


## Shows the parts, and chalks the clues on them.
func _build() -> void:
	pass


## Changes the setting for a press on a piece.
func _press(index: int) -> void:
	setting[index] = (setting[index] + 1) % puzzle.positions


## Brings the pieces to the setting, each by `_ease`, and names them.
func _pose() -> void:
	pass


## Adds what happens between the try and its outcome.
func _try(_show_it: Tween, _solved: bool) -> void:
	pass


func _ease(target: Object, property: NodePath, value: Variant) -> void:
	if _motion == null:
		target.set_indexed(property, value)
	else:
		_motion.tween_property(target, property, value, move_time)


func _name_piece(index: int, key: StringName, arguments: Dictionary) -> void:
	pieces[index].accessibility_name = tr(key).format(arguments)


## Adds a hop of the `Walker` to a point.
func _hop(show_it: Tween, to: Vector2, step: int) -> void:
	var walker: Control = $Walker
	show_it.tween_property(walker, ^"position", to - walker.size / 2.0, move_time)
	show_it.parallel().tween_property(walker, ^"scale", Vector2.ONE, move_time).from(
		Vector2.ONE * 1.3
	)
	show_it.tween_callback(Sound.play.bind(&"step", step))


func _move_pieces(animated: bool) -> void:
	if _motion != null:
		_motion.kill()
	_motion = null
	if animated:
		_motion = create_tween().set_parallel().set_trans(Tween.TRANS_CUBIC).set_ease(
			Tween.EASE_OUT
		)
	_pose()


func _lock() -> void:
	for piece: Piece in pieces:
		piece.disabled = true
		piece.focus_mode = Control.FOCUS_NONE


func _on_piece_pressed(index: int) -> void:
	_press(index)
	Sound.play(move_sound, index)
	_move_pieces(Preferences.lively())
	changed.emit()
