class_name BoardGrid
extends Control
## The tiles, and one cursor that the mouse, the keys and the pad all move.

signal cell_pointed(cell: Vector2i)
signal cell_pressed(cell: Vector2i, intent: Intent)

enum Intent { DIG, FLAG, NOTE }

const NOWHERE: Vector2i = Vector2i(-1, -1)
const BUTTONS: Dictionary[MouseButton, Intent] = {
	MOUSE_BUTTON_LEFT: Intent.DIG, MOUSE_BUTTON_RIGHT: Intent.FLAG, MOUSE_BUTTON_MIDDLE: Intent.NOTE
}
const KEYS: Dictionary[StringName, Intent] = {
	&"ui_accept": Intent.DIG, &"flag": Intent.FLAG, &"note": Intent.NOTE
}
const STEPS: Dictionary[StringName, Vector2i] = {
	&"ui_left": Vector2i.LEFT,
	&"ui_right": Vector2i.RIGHT,
	&"ui_up": Vector2i.UP,
	&"ui_down": Vector2i.DOWN,
}

@export var tile_scene: PackedScene
@export var biome: Biome
## Seconds for each step of the explorer's mark.
@export var step_time: float = 0.045
## Seconds between the rings of a new board, a sweep or a solution.
@export var ripple_time: float = 0.04

var cursor: Vector2i = NOWHERE

var _board: BoardView
## A click acts on release, and only on the cell that it began on.
var _pressed: Vector2i = NOWHERE
var _walk: Tween

@onready var marks: BoardMarks = $Marks
@onready var overlay: BoardOverlay = $Overlay
@onready var walls: BoardWalls = $Walls
@onready var _tiles: Control = $Tiles
@onready var _explorer: Control = $Explorer
@onready var _player: AnimationPlayer = $AnimationPlayer


func _gui_input(event: InputEvent) -> void:
	if event is InputEventMouse:
		_follow_mouse(event as InputEventMouse)
		return
	for action: StringName in STEPS:
		if event.is_action_pressed(action, true):
			_step(STEPS[action])
			# It takes a new press to leave the board.
			if Pad.is_repeat(event):
				accept_event()
	for action: StringName in KEYS:
		if event.is_action_pressed(action):
			accept_event()
			_point(cursor if cursor != NOWHERE else _board.explorer)
			cell_pressed.emit(cursor, KEYS[action])


func show_board(board: BoardView) -> void:
	var is_new: bool = _board == null or board.index != _board.index
	_board = board
	if is_new:
		Rows.fit(_tiles, tile_scene, board.size.x * board.size.y)
		marks.cells = board.size
		walls.show_rock(board, biome)
		_place()
	marks.faces = board.faces
	var cells: BoardCells = BoardCells.new(board)
	var explorer: Vector2i = board.explorer
	for index: int in _tiles.get_child_count():
		var tile: Tile = _tiles.get_child(index) as Tile
		if is_new:
			tile.lay(biome, _ripple(_cell_of(index)))
		tile.show_cell(cells, index)
		tile.light(_cell_of(index).distance_to(explorer))
	if is_new and not Device.pointer_in_use and has_focus():
		_point(board.explorer)


## The next board is laid afresh, even if it is another battle's with the same index.
func forget_board() -> void:
	_board = null


func show_preview(preview: CellPreview, noting: bool) -> void:
	marks.show_preview(cursor, preview, _board.explorer, noting)


func show_face(face: String) -> void:
	($Explorer/Pin/Icon as Icon).key = face


func show_solution(mines: Array[Vector2i]) -> void:
	overlay.clear()
	for cell: Vector2i in mines:
		tile_at(cell).expose(_ripple(cell))


func tile_at(cell: Vector2i) -> Tile:
	return _tiles.get_child(cell.y * marks.cells.x + cell.x) as Tile


func face_at(cell: Vector2i) -> String:
	return _board.faces[cell.y * _board.size.x + cell.x]


func mark_at(cell: Vector2i) -> String:
	return _board.marks[cell.y * _board.size.x + cell.x]


func walk(path: Array[Vector2i]) -> void:
	if path.is_empty():
		return
	Sound.play(&"step")
	_halt()
	_walk = create_tween()
	for step: Vector2i in path:
		_walk.tween_property(_explorer, ^"position", marks.rect_of(step).position, step_time)


func shake() -> void:
	if Preferences.lively():
		_player.stop()
		_player.play(&"shake")


func celebrate() -> void:
	if not Preferences.lively():
		return
	for index: int in _tiles.get_child_count():
		(_tiles.get_child(index) as Tile).gleam(_ripple(_cell_of(index)))


## Draws the eye to cells, once the board that they are on is showing.
func sparkle_later(cells: Array[Vector2i]) -> void:
	for cell: Vector2i in cells:
		(func() -> void: tile_at(cell).gleam(0.0)).call_deferred()


func _cell_of(index: int) -> Vector2i:
	return BoardCells.cell_at(index, marks.cells.x)


func _ripple(cell: Vector2i) -> float:
	return cell.distance_to(_board.explorer) * ripple_time


func _has(cell: Vector2i) -> bool:
	return Rect2i(Vector2i.ZERO, _board.size).has_point(cell)


func _follow_mouse(event: InputEventMouse) -> void:
	var cell: Vector2i = Vector2i((event.position * Vector2(_board.size) / size).floor())
	_point(cell if _has(cell) else NOWHERE)
	var click: InputEventMouseButton = event as InputEventMouseButton
	if click == null or not BUTTONS.has(click.button_index):
		return
	if not click.pressed and cursor == _pressed and cursor != NOWHERE:
		cell_pressed.emit(cursor, BUTTONS[click.button_index])
	_pressed = cursor if click.pressed else NOWHERE


## Past an edge the event is left alone, so that it moves the focus.
func _step(direction: Vector2i) -> void:
	var next: Vector2i = cursor + direction if cursor != NOWHERE else _board.explorer
	if _has(next):
		accept_event()
		_point(next)


func _point(cell: Vector2i) -> void:
	if cell != cursor:
		cursor = cell
		cell_pointed.emit(cell)


func _halt() -> void:
	if _walk != null:
		_walk.kill()


func _place() -> void:
	if _board == null:
		return
	_halt()
	marks.size = size
	overlay.size = size
	walls.size = size
	for index: int in _tiles.get_child_count():
		var tile: Tile = _tiles.get_child(index) as Tile
		tile.position = marks.rect_of(_cell_of(index)).position
		tile.size = marks.rect_of(_cell_of(index)).size
	_explorer.position = marks.rect_of(_board.explorer).position
	_explorer.size = marks.rect_of(_board.explorer).size


func _on_mouse_exited() -> void:
	if Device.pointer_in_use:
		_point(NOWHERE)


func _on_focus_entered() -> void:
	if not Device.pointer_in_use and _board != null:
		_point(_board.explorer)


func _on_focus_exited() -> void:
	if not Device.pointer_in_use:
		_point(NOWHERE)
