class_name BattlePanels
extends Node
## Shows a battle as it stands on the panels of its screen, at once or a panel a frame.

signal topic_met(topic: String)

@export var chamber: Chamber
@export var forecast: ForecastPanel
@export var stage: Stage
@export var bag: Bag
@export var top_bar: TopBar
@export var end_button: EndButton
@export var cell_note: CellNote
@export var tether_lines: TetherLines
## Seconds after a collapse in which new pictures are drawn one to a frame.
@export var ration_time: float = 0.7

## Whether a dig would make a note instead.
var noting: bool = false
## Whether the explorer keeps quiet.
var silent: bool = false

var _waiting: Array[Callable] = []
var _afterwards: Callable


func _process(_delta: float) -> void:
	if not _waiting.is_empty():
		_take_step()


## Shows it over the next frames, the tiles first, or at [method catch_up].
func show_battle(adventure: Adventure, battle: Battle) -> void:
	# An action is taken before this frame's `_process`, and the frame is busy enough.
	_waiting = [_ration, _show_tiles.bind(adventure, battle)]


func catch_up() -> void:
	_waiting.erase(_ration)
	while not _waiting.is_empty():
		_take_step()


## Calls this once all is on show, which may be now.
func when_caught_up(then: Callable) -> void:
	if _waiting.is_empty():
		then.call()
	else:
		_afterwards = then


## `preview` is null for none.
func show_preview(preview: CellPreview) -> void:
	_show_changes(preview)
	cell_note.show_preview(preview)


func _take_step() -> void:
	var step: Callable = _waiting.pop_front()
	step.call()
	if _waiting.is_empty() and _afterwards.is_valid():
		var then: Callable = _afterwards
		_afterwards = Callable()
		then.call()


func _ration() -> void:
	Art.ration(get_tree().create_timer(ration_time))


func _show_tiles(adventure: Adventure, battle: Battle) -> void:
	var board: BoardView = battle.board().view()
	chamber.grid.show_board(board)
	_waiting = [_plan.bind(adventure, battle, board)]


func _plan(adventure: Adventure, battle: Battle, board: BoardView) -> void:
	var view: BattleView = battle.view()
	var foreseen: ForecastView = battle.forecast()
	_waiting = [
		chamber.grid.overlay.show_marks.bind(board, board.tethers, board.finds),
		chamber.show_views.bind(board, view),
		forecast.threats.show_threats.bind(foreseen, view, board.tethers),
		forecast.groups.show_lines.bind(foreseen.lines),
		forecast.tally.show_forecast.bind(foreseen, view.has_focus),
		forecast.show_forecast.bind(foreseen, view),
		forecast.haul.show_haul.bind(view.haul),
		_show_explorer.bind(adventure, view),
		bag.show_items.bind(view.bag, view.bag_slots, view.phase == BattlePhase.ITEMS),
	]
	_waiting.append_array(stage.status_steps(view))
	var rest: Array[Callable] = [
		stage.show_view.bind(view, foreseen),
		stage.show_intents.bind(view, foreseen),
		end_button.show_view.bind(view, foreseen),
		_show_cursor.bind(battle.board()),
		_name_topics.bind(board, view, foreseen),
	]
	_waiting.append_array(rest)


func _show_cursor(cells: Board) -> void:
	_show_changes(cells.preview(chamber.grid.cursor))
	cell_note.show_preview(null)


func _show_changes(preview: CellPreview) -> void:
	chamber.show_preview(preview, noting)
	forecast.show_preview(preview)
	tether_lines.point_at_one(preview.tether if preview != null else -1)


func _show_explorer(adventure: Adventure, view: BattleView) -> void:
	var whole: AdventureView = adventure.view()
	top_bar.show_view(whole, view.round)
	chamber.grid.show_face(whole.face)
	forecast.feed.face = whole.face
	if not silent:
		stage.speech.show_view(whole)


func _name_topics(board: BoardView, view: BattleView, foreseen: ForecastView) -> void:
	for topic: String in BattleTopics.of(board, view, foreseen):
		topic_met.emit(topic)


func _on_stage_enemy_pointed(number: int, is_on: bool) -> void:
	tether_lines.point_at_enemy(number if is_on else -1)


func _on_forecast_threat_pointed(tether: int, is_on: bool) -> void:
	tether_lines.point_at_one(tether if is_on else -1)


func _on_chamber_noting_toggled(toggled: bool) -> void:
	noting = toggled
