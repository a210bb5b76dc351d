class_name ClashDirector
extends Node
## Plays a settlement line by line, on one timeline that can be sped up or skipped. It has all
## happened, and been saved, before this begins.

## `aftermath` is the events that follow the settlement: the next board, the next round.
signal finished(aftermath: Array[GameEvent])

## At this speed nothing but the result is shown.
const INSTANT: float = 1000.0

@export var chamber: Chamber
@export var forecast: ForecastPanel
@export var stage: Stage
@export var top_bar: TopBar
@export var flights: Flights
@export var banner: Banner
@export_group("Seconds")
@export var judge_time: float = 0.12
## For a shard's line, which only lights its count in the haul.
@export var shard_time: float = 0.14
## From the start of a blow to its impact.
@export var wind_up_time: float = 0.2
@export var outcome_time: float = 0.16
## After each line.
@export var line_time: float = 0.3
@export var reaction_time: float = 0.6
@export var ending_time: float = 0.5
## A press sooner than this is the tail of a double click, and does not skip.
@export var skip_guard: float = 0.4

var _timeline: Tween
var _skipping: bool = false
var _waiting: bool = false


static func lines_of(events: Array[GameEvent]) -> Array[LineView]:
	var lines: Array[LineView] = []
	for event: GameEvent in events:
		if event.line != null:
			lines.append(event.line)
	return lines


func is_playing() -> bool:
	return _timeline != null


## Whether it is in the lull before a settlement's first line.
func is_waiting() -> bool:
	return _waiting


## `lull` is the seconds to wait first.
func play(events: Array[GameEvent], lull: float) -> void:
	_skipping = Preferences.animation_speed() >= INSTANT
	chamber.message.say(tr(&"message.clash"))
	_timeline = create_tween().set_speed_scale(Preferences.animation_speed())
	_waiting = true
	_timeline.tween_interval(lull)
	_then(func() -> void: _waiting = false, 0.0)
	_then(forecast.begin_settlement.bind(lines_of(events)), 0.0)
	_then(stage.forget_forecast, 0.0)
	var aftermath: Array[GameEvent] = []
	var line_number: int = 0
	for event: GameEvent in events:
		match event.kind:
			EventKind.JUDGED:
				_then(_judge.bind(event), judge_time)
			EventKind.ADVISED:
				_then(chamber.show_advice.bind(event.advice), 0.0)
			EventKind.SETTLED:
				_add_line(event.line, line_number)
				line_number += 1
			EventKind.BATTLE_ENDED:
				_then(_end.bind(event), ending_time)
			_:
				aftermath.append(event)
	_timeline.tween_callback(_finish.bind(aftermath))


func skip() -> void:
	if is_playing() and not _skipping and _timeline.get_total_elapsed_time() > skip_guard:
		_skipping = true
		_timeline.set_speed_scale(INSTANT)


func _then(step: Callable, pause: float) -> void:
	_timeline.tween_callback(step)
	if pause > 0.0:
		_timeline.tween_interval(pause)


func _add_line(line: LineView, number: int) -> void:
	if line.kind == LineKind.SHARD:
		_then(_light.bind(line, number), shard_time)
		return
	_then(_light.bind(line, number), wind_up_time)
	for outcome: OutcomeView in line.outcomes:
		_then(_land.bind(outcome), outcome_time if outcome.kind == OutcomeKind.HURT else 0.0)
	_timeline.tween_interval(reaction_time if line.kind == LineKind.REACTION else line_time)


func _sound(effect: StringName) -> void:
	if not _skipping:
		Sound.play(effect)


func _judge(event: GameEvent) -> void:
	var right: bool = event.detail == FlagResult.RIGHT
	var tile: Tile = chamber.grid.tile_at(event.cell)
	tile.judge(right)
	_sound(&"seal" if right else &"backlash")
	if not right:
		chamber.grid.shake()
	elif not _skipping:
		flights.send("ui.control", tile.get_global_rect(), stage.enemies, 0.0, Callable())


func _light(line: LineView, number: int) -> void:
	forecast.light(line, number)
	top_bar.flash_relic(line.icon)
	if _skipping:
		return
	match line.kind:
		LineKind.SHARD:
			_sound(&"shard")
		LineKind.REACTION:
			stage.react(line)
			_sound(&"reaction")
		LineKind.STRIKE, LineKind.STIR, LineKind.BACKLASH, LineKind.MOVE:
			if not line.outcomes.is_empty():
				stage.fighter(line.actor).attack()
				_sound(&"swing")
		_:
			stage.fighter(line.actor).float_icon(line.icon)
			_sound(&"boon")


func _land(outcome: OutcomeView) -> void:
	stage.show_outcome(outcome, not _skipping)
	if outcome.who < 0 and outcome.kind in [OutcomeKind.HURT, OutcomeKind.HEALED]:
		top_bar.show_health(outcome.health, stage.fighter(-1).health_bar.most)
	if outcome.kind == OutcomeKind.HEALED:
		_sound(&"heal")
	elif outcome.kind == OutcomeKind.HURT and outcome.amount == 0:
		_sound(&"block")
	elif outcome.kind == OutcomeKind.HURT:
		_sound(&"fall" if outcome.health == 0 else (&"hurt" if outcome.who < 0 else &"hit"))


func _end(event: GameEvent) -> void:
	var lost: bool = event.detail == BattleResult.LOST
	Sound.play(&"defeat" if lost else &"victory")
	banner.hide()
	stage.end("banner.%s" % event.detail, lost)
	chamber.show_solution(event.cells)


func _finish(aftermath: Array[GameEvent]) -> void:
	_timeline = null
	finished.emit(aftermath)
