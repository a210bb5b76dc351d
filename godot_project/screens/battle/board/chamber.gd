class_name Chamber
extends VBoxContainer
## The board with all that belongs to digging: AP, RAP, the label, the message and the buttons.

signal cell_pointed(cell: Vector2i)
signal cell_pressed(cell: Vector2i, intent: BoardGrid.Intent)
signal hint_pressed
signal refresh_pressed
signal noting_toggled(noting: bool)

## A post-mortem stays on show when the battle ends.
var _advised: bool = false

@onready var grid: BoardGrid = %Grid
@onready var message: Message = %Message
@onready var narrator: Narrator = $Narrator
@onready var hint_button: Button = %Hint
@onready var refresh_button: Button = %Refresh
@onready var _fit: AspectRatioContainer = %Fit
@onready var _ap: Pips = %Ap
@onready var _rap: Pips = %Rap
@onready var _safeguards: Safeguards = %Safeguards
@onready var _mines: Counter = %Mines
@onready var _label: Counter = %Fairness


## All but the tiles, which are for [member grid].
func show_views(board: BoardView, battle: BattleView) -> void:
	_fit.ratio = float(board.size.x) / board.size.y
	_ap.show_count(battle.ap, battle.max_ap)
	_rap.show_count(battle.rap, battle.max_rap)
	_safeguards.show_views(board, battle)
	_mines.show_value(tr(&"chamber.mines_left").format({"amount": board.mines_left}))
	var counts: Dictionary = {"mines": board.mines, "safe": board.safe_left}
	Tips.attach(_mines, [Tip.new("", "", tr(&"chamber.mines_tip").format(counts))])
	_label.icon = "ui.guess_free" if board.guess_free else "ui.gamble"
	var label: StringName = &"chamber.guess_free" if board.guess_free else &"chamber.gamble"
	_label.show_value(tr(label), "safe" if board.guess_free else "gain")
	_label.tooltip_text = "%s_tip" % label
	var hint: StringName = &"chamber.any_hint" if battle.unlimited_hints else &"chamber.hint"
	hint_button.text = tr(hint).format({"amount": battle.hints})
	refresh_button.theme_type_variation = &"PrimaryButton" if battle.can_refresh else &"DimButton"
	_advised = false
	grid.marks.advice = null if board.advice.is_empty() else board.advice[-1]
	narrator.show_views(board, battle)


func show_advice(advice: AdviceView) -> void:
	_advised = true
	grid.marks.advice = advice
	narrator.say_advice(advice)


func begin_settlement() -> void:
	narrator.hush()
	message.say(tr(&"message.clash"))


## `preview` is null for none.
func show_preview(preview: CellPreview, noting: bool) -> void:
	grid.show_preview(preview, noting)


func show_solution(mines: Array[Vector2i]) -> void:
	grid.show_solution(mines)
	if not _advised and not mines.is_empty():
		message.say(tr(&"message.solution"), "hazard.nest")


func _on_grid_cell_pointed(cell: Vector2i) -> void:
	cell_pointed.emit(cell)


func _on_grid_cell_pressed(cell: Vector2i, intent: BoardGrid.Intent) -> void:
	cell_pressed.emit(cell, intent)


func _on_hint_pressed() -> void:
	hint_pressed.emit()


func _on_refresh_pressed() -> void:
	refresh_pressed.emit()


func _on_note_toggled(noting: bool) -> void:
	noting_toggled.emit(noting)
