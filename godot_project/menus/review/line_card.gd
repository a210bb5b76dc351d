class_name LineCard
extends PanelContainer
## One way to play a round: its moves, and how the round then comes out.

signal move_chosen(index: int)

@export var row_scene: PackedScene
## The moves that are listed one under another; more than this stand in brief, side by side.
@export var most_rows: int = 4
@export var brief_columns: int = 3

@onready var moves: GridContainer = %Moves
@onready var _title: Label = %Title
@onready var _outcome: Control = %Outcome
@onready var _bar: HealthBar = %Bar
@onready var _change: Label = %Change
@onready var _note: Label = %Note


func show_moves(line: Array[MoveView], is_played: bool) -> void:
	var is_brief: bool = line.size() > most_rows
	var on_board: Callable = func(move: MoveView) -> bool: return move.cell != BoardGrid.NOWHERE
	# That a long line ended at last goes without saying.
	var shown: Array[MoveView] = line.filter(on_board) if is_brief and is_played else line
	moves.columns = (brief_columns if shown.all(on_board) else 2) if is_brief else 1
	Rows.fit(moves, row_scene, shown.size())
	for row: MoveRow in moves.get_children():
		row.show_move(shown[row.get_index()], is_played, is_brief)


## `outcome` is null for none.
func show_outcome(outcome: RoundOutcomeView, max_health: int, tone: String) -> void:
	_title.visible = outcome != null
	_outcome.visible = outcome != null
	if outcome == null:
		return
	var change: int = outcome.health - outcome.health_before
	_title.text = outcome.title
	Art.tint(_title, tone)
	_bar.show_health(outcome.health, maxi(max_health, outcome.health))
	_change.text = ["−", "±", "+"][signi(change) + 1] + Numerals.short(absi(change))
	Art.tint(_change, tone)
	_note.text = outcome.note


func mark(index: int) -> void:
	for row: MoveRow in moves.get_children():
		row.set_pressed_no_signal(row.get_index() == index)


func _on_moves_child_entered_tree(row: MoveRow) -> void:
	var choose: Callable = func() -> void: move_chosen.emit(row.get_index())
	for pointed: Signal in [row.pressed, row.focus_entered, row.mouse_entered]:
		pointed.connect(choose)
