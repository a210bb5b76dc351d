class_name TrialDetail
extends PanelContainer
## A trial's name, board and goal, and its idea once it is won.

@export var grid_scene: PackedScene
## The height of the board beside large text, to which it gives way.
@export var small_board: float = 190.0

@onready var _state: Label = %State
@onready var _title: Label = %Title
@onready var _frame: Control = %Frame
@onready var _usual_board: float = _frame.custom_minimum_size.y
@onready var _board: AspectRatioContainer = %Board
@onready var _lock: Control = %Lock
@onready var _terms: Control = %Terms
@onready var _ap: Counter = %Ap
@onready var _health: Counter = %Health
@onready var _goal: Label = %Goal
@onready var _idea_row: Control = %IdeaRow
@onready var _idea: Label = %Idea


## `attempt` is null for a trial that cannot be begun.
func show_trial(trial: TrialView, attempt: Adventure) -> void:
	var facts: Dictionary = {"number": trial.number, "state": tr(TrialTile.state_of(trial))}
	_state.text = tr(&"trials.state").format(facts)
	Art.tint(_state, "safe" if trial.won else "quiet")
	_title.text = trial.title
	_frame.custom_minimum_size.y = small_board if TextSize.is_large() else _usual_board
	_goal.text = trial.goal
	if attempt == null:
		_goal.text = tr(&"trials.broken" if trial.open else &"trials.locked_text")
	_idea.text = trial.idea
	_idea_row.visible = trial.won and not trial.idea.is_empty()
	_lock.visible = attempt == null
	_terms.visible = attempt != null
	# A grid lays its tiles once for each board of a battle, so another battle needs another grid.
	Rows.fit(_board, grid_scene, 0)
	if attempt != null:
		_ap.set_value("%d %s" % [attempt.battle().view().ap, tr(&"chamber.ap")])
		_health.set_value(str(attempt.view().health))
		_show_board(attempt)


func _show_board(attempt: Adventure) -> void:
	var board: BoardView = attempt.battle().board().view()
	Rows.fit(_board, grid_scene, 1)
	var grid: BoardGrid = _board.get_child(0) as BoardGrid
	_board.ratio = float(board.size.x) / board.size.y
	_board.notification(Container.NOTIFICATION_SORT_CHILDREN)
	grid.biome = Art.biome(attempt.view().biome)
	grid.ripple_time = 0.0
	grid.show_board(board)
	grid.show_face(attempt.view().face)
	grid.overlay.show_marks(board, board.tethers, board.finds)
