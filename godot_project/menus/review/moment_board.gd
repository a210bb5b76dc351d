class_name MomentBoard
extends VBoxContainer
## The board of a moment as the player saw it, with a proof lit on it.

@onready var grid: BoardGrid = %Grid
@onready var marks: ProofMarks = %Marks
@onready var _fit: AspectRatioContainer = %Fit
@onready var _place: Label = %Place
@onready var _health: Counter = %Health
@onready var _ap: Counter = %Ap
@onready var _mines: Counter = %Mines


## `then` is the adventure as it stood.
func show_moment(moment: MomentView, then: Adventure) -> void:
	var view: AdventureView = then.view()
	var battle: BattleView = then.battle().view()
	var board: BoardView = then.battle().board().view()
	_place.text = tr(&"top.round").format({"level": view.level, "round": battle.round})
	_health.set_value("%d / %d" % [view.health, view.max_health])
	_ap.set_value(tr(&"review.ap").format({"amount": battle.ap}))
	_mines.set_value(tr(&"chamber.mines_left").format({"amount": board.mines_left}))
	_fit.ratio = float(board.size.x) / board.size.y
	grid.biome = Art.biome(view.biome)
	grid.forget_board()
	grid.show_board(board)
	grid.show_face(view.face)
	grid.overlay.show_marks(board, board.tethers, board.finds)
	marks.show_moment(moment, board)


## `move` is null for none.
func show_proof(move: MoveView) -> void:
	marks.move = move
	(%CluesKey as Control).visible = move != null and not move.clues.is_empty()
	(%SubjectKey as Control).visible = move != null and move.cell != BoardGrid.NOWHERE
	(%NestsKey as Control).visible = move != null and not move.nests.is_empty()
	(%ClearedKey as Control).visible = move != null and not move.cleared.is_empty()
