class_name BattleScreen
extends Screen
## The board and the fight. It turns input into actions, and hands their events to the directors.

## An action has been taken and shown. `verb` is the name of its method.
signal acted(verb: StringName)

## From this many events on, as in a collapse, the panels follow over several frames.
const MANY_EVENTS: int = 12

@export var log_scene: PackedScene
@export var make_room_scene: PackedScene

var battle: Battle
## A tutorial's say on each action. It takes the verb and the cell, and returns an objection or "".
var objection: Callable
## Whether the explorer keeps quiet, as in a lesson. Set before the screen enters the tree.
var silent: bool = false

var _board: Board
## The lines of each settlement seen, by round.
var _settlements: Dictionary[int, Array] = {}

@onready var gate: InputGate = $Gate
@onready var moments: Moments = $Moments
@onready var chamber: Chamber = %Chamber
@onready var stage: Stage = %Stage
@onready var bag: Bag = %Bag
@onready var end_button: EndButton = %EndButton
@onready var _forecast: ForecastPanel = %Forecast
@onready var _backdrop: Backdrop = $Backdrop
@onready var _panels: BattlePanels = $Panels
@onready var _digging: DigDirector = $DigDirector
@onready var _clash: ClashDirector = $ClashDirector


func _ready() -> void:
	super()
	if battle != null and not battle.is_over():
		var view: BattleView = battle.view()
		if view.round == 1 and view.ap == view.max_ap:
			_digging.open(view)


func _unhandled_input(event: InputEvent) -> void:
	var shortcuts: Dictionary[StringName, Callable] = {
		&"end_round": _on_end_button_pressed,
		&"hint": _on_chamber_hint_pressed,
		&"refresh": _on_chamber_refresh_pressed,
		&"next_target": _target_next,
		&"battle_log": _on_forecast_log_pressed,
	}
	if not _take_shortcut(event, shortcuts):
		super(event)


func refresh() -> void:
	_show_battle()
	_panels.catch_up()


func focus_first() -> void:
	if not battle.is_over() and _is_digging():
		Focus.give(chamber.grid)
	else:
		Focus.give(end_button)


## What the round's last action brought is explained before the clash that it is about.
func welcomes_tips() -> bool:
	return is_at_rest() or _clash.is_waiting()


## Shows an action that a replay has taken.
func show_reply(reply: Reply) -> void:
	if _has(reply.events, EventKind.SETTLED):
		_show_settlement(reply, 0.0)
	else:
		_show_events(reply.events)


func _open() -> void:
	gate.set_process_input(not watching)
	_panels.silent = silent
	_panels.topic_met.connect(_meet)
	battle = adventure.battle()
	_board = battle.board()
	var biome: Biome = Art.biome(adventure.view().biome)
	_clash.melee.potency = adventure.view().potency
	_backdrop.show_biome(biome)
	stage.show_biome(biome)
	chamber.grid.biome = biome
	if battle.view().rank == BattleRank.BOSS:
		Sound.play_music("boss")


func _is_digging() -> bool:
	return battle.view().phase == BattlePhase.DIG


func _allows(verb: StringName, cell: Vector2i = BoardGrid.NOWHERE) -> bool:
	var reason: String = objection.call(verb, cell) if objection.is_valid() else ""
	if not reason.is_empty():
		_refuse(reason)
	return reason.is_empty()


func _refuse(reason: String) -> void:
	Sound.play(&"refuse")
	chamber.message.warn(reason)


func _ask(question: String, answer: StringName, then: Callable) -> void:
	Dialog.ask(self, &"guard.title", question, answer, then)


## Takes an action, and shows what it did or why it was refused.
func _act(verb: StringName, action: Callable, cell: Vector2i = BoardGrid.NOWHERE) -> void:
	if not _allows(verb, cell):
		return
	var at_once: bool = verb == &"stop" and battle.view().ends_at_once
	var reply: Reply = action.call()
	if not reply.ok:
		_refuse(reply.message)
		return
	var lull: float = _show_events(reply.events)
	if _has(reply.events, EventKind.ROUND_ENDED):
		_open_item_window(0.0 if at_once else lull, at_once)
	acted.emit(verb)


## Returns the seconds that should pass before a settlement. With `gradually`, the panels follow
## over several frames however few the events are.
func _show_events(events: Array[GameEvent], gradually: bool = false) -> float:
	# What relics do to a new board needs that board's tiles.
	if _has(events, EventKind.BOARD_DEALT) and not battle.is_over():
		chamber.grid.show_board(_board.view())
		chamber.grid.overlay.clear()
	var lull: float = _digging.play(events)
	_show_battle()
	if watching or not gradually and events.size() < MANY_EVENTS:
		_panels.catch_up()
	return lull


func _show_battle() -> void:
	if not battle.is_over() and not _clash.is_playing():
		_panels.show_battle(adventure, battle)


func _has(events: Array[GameEvent], kind: String) -> bool:
	for event: GameEvent in events:
		if event.kind == kind:
			return true
	return false


## With `at_once` it closes again, as it does when there is nothing to decide.
func _open_item_window(lull: float, at_once: bool) -> void:
	gate.blink()
	var view: BattleView = battle.view()
	if at_once or view.skips_item_window:
		_settle(view.round, lull)
	else:
		Focus.give(end_button)


func _settle(round_number: int, lull: float) -> void:
	_panels.catch_up()
	var reply: Reply = battle.settle()
	_settlements[round_number] = ClashDirector.lines_of(reply.events)
	_show_settlement(reply, lull)


func _show_settlement(reply: Reply, lull: float) -> void:
	gate.close()
	end_button.show_busy()
	bag.calm()
	_clash.play(reply.events, lull)
	_on_chamber_cell_pointed(BoardGrid.NOWHERE)


func _on_clash_director_finished(aftermath: Array[GameEvent]) -> void:
	_show_events(aftermath, Preferences.animation_speed() < ClashDirector.INSTANT)
	_panels.when_caught_up(_resume)


func _resume() -> void:
	gate.open()
	if battle.is_over():
		end_button.show_over()
	focus_first()
	acted.emit(&"settle")


func _on_end_button_pressed() -> void:
	if battle.is_over():
		finished.emit()
		return
	var view: BattleView = battle.view()
	if view.phase != BattlePhase.DIG:
		if _allows(&"settle"):
			_settle(view.round, 0.0)
	elif battle.forecast().verdict == ForecastVerdict.DIED:
		var question: String = tr(&"guard.lethal")
		if view.can_choose_item:
			question += "\n" + tr(&"guard.items")
		_ask(question, &"end_button.stop", _act.bind(&"stop", battle.stop))
	else:
		_act(&"stop", battle.stop)


func _on_chamber_cell_pointed(cell: Vector2i) -> void:
	_panels.show_preview(_board.preview(cell) if not _clash.is_playing() else null)


func _on_chamber_cell_pressed(cell: Vector2i, intent: BoardGrid.Intent) -> void:
	if battle.is_over():
		return
	var face: String = chamber.grid.face_at(cell)
	var verb: StringName = (
		&"dig" if face in [CellFace.COVERED, CellFace.FLAG, CellFace.SEAL] else &"walk_to"
	)
	if intent == BoardGrid.Intent.FLAG:
		verb = &"unflag" if face in [CellFace.FLAG, CellFace.SEAL] else &"flag"
	elif intent == BoardGrid.Intent.NOTE or _panels.noting and face == CellFace.COVERED:
		verb = &"note"
	var act: Callable = _act.bind(verb, Callable(_board, verb).bind(cell), cell)
	var doubt: String = _doubt_about_digging(cell) if verb == &"dig" else ""
	if doubt.is_empty():
		act.call()
	else:
		_ask(doubt, &"guard.dig", act)


## Why a dig that the rules would take may be a slip of the hand; empty if there is no reason.
func _doubt_about_digging(cell: Vector2i) -> String:
	if _board.preview(cell).dig_cost < 0:
		return ""
	if Preferences.settings.guard_mines and _board.is_proven_mine(cell):
		return tr(&"guard.mine")
	return tr(&"guard.noted") if chamber.grid.mark_at(cell) == CellMark.NOTE_MINE else ""


func _on_chamber_hint_pressed() -> void:
	_act(&"hint", _board.hint)


func _on_chamber_refresh_pressed() -> void:
	_act(&"refresh", battle.refresh)


func _on_stage_enemy_pressed(number: int) -> void:
	_act(&"target", battle.target.bind(number))


func _target_next() -> void:
	if battle.is_over():
		return
	var enemies: Array[FighterView] = battle.view().enemies
	for index: int in enemies.size():
		if enemies[index].targeted:
			_on_stage_enemy_pressed(enemies[(index + 1) % enemies.size()].number)


func _on_bag_slot_pressed(slot: int) -> void:
	if not battle.is_over():
		var verb: StringName = &"keep_item" if battle.view().bag[slot].chosen else &"use_item"
		_act(verb, Callable(battle, verb).bind(slot))


func _on_bag_slot_marked(slot: int) -> void:
	if battle.is_over():
		return
	var view: BattleView = battle.view()
	var swaps: bool = view.bag.size() > view.bag_slots and slot < view.bag_slots
	if swaps and view.bag.size() > view.bag_slots + 1:
		var question: MakeRoom = make_room_scene.instantiate() as MakeRoom
		question.open_over(self)
		question.show_swap(view.bag[slot].thing, view.bag.slice(view.bag_slots))
		question.chosen.connect(_swap.bind(slot))
	elif swaps or slot >= view.bag.size() or not view.bag[slot].droppable:
		_swap(0, slot)
	else:
		Bag.ask_to_drop(self, view.bag[slot].thing, _drop.bind(slot))


## `extra` counts the items that do not fit.
func _swap(extra: int, slot: int) -> void:
	_act(&"swap_items", battle.swap_items.bind(battle.view().bag_slots + extra, slot))


func _drop(slot: int) -> void:
	_act(&"drop_item", adventure.drop_item.bind(slot))
	if get_viewport().gui_get_focus_owner() == null:
		focus_first()


func _on_forecast_log_pressed() -> void:
	var battle_log: BattleLog = log_scene.instantiate() as BattleLog
	battle_log.open_over(self)
	var rounds: Array[int] = _settlements.keys()
	rounds.reverse()
	for round_number: int in rounds:
		var lines: Array[LineView] = _settlements[round_number]
		battle_log.add_round(round_number, lines, _forecast.feed.face)
