class_name ClashDirector
extends Node
## Plays a settlement on one timeline that can be sped up or skipped. It has all happened, and been
## saved, before this begins.

## `aftermath` is the events that follow the settlement: the next board, the next round.
signal finished(aftermath: Array[GameEvent])

## At this speed nothing but the result is shown.
const INSTANT: float = 1000.0

@export var chamber: Chamber
@export var forecast: ForecastPanel
@export var stage: Stage
@export var top_bar: TopBar
@export var bag: Bag
@export var flights: Flights
@export var banner: Banner
@export var moments: Moments
## The sides at which a line's picture is drawn ahead: for a plain row, and for a wrapped one.
@export var feed_sides: PackedFloat32Array = PackedFloat32Array([27.0, 28.0])
@export_group("Seconds")
## A settlement that would take longer than this speeds up. The lull before it is the dig's.
@export var longest_time: float = 4.65
@export var judge_time: float = 0.12
## For a find that a flag has won.
@export var find_time: float = 0.3
@export var ending_time: float = 0.4
## A press sooner than this is the tail of a double click, and does not skip.
@export var skip_guard: float = 0.4

var _tween: Tween
var _skipping: bool = false
var _waiting: bool = false
## What prepares the settlement, one in each frame.
var _chores: Array[Callable] = []
## What is left of [member ClashTimeline.pictures].
var _pictures: Array[Array] = []
var _lit_frame: int = -1

@onready var melee: Melee = $Melee
@onready var _count_up: CountUp = $CountUp


func _process(_delta: float) -> void:
	if not _chores.is_empty():
		var chore: Callable = _chores.pop_front()
		if chore.is_valid():
			chore.call()
	elif not _pictures.is_empty():
		# A new tween runs after the timeline's, and so knows whether this frame is busy.
		create_tween().tween_callback(_draw_ahead)


## Those of which something came.
static func lines_of(events: Array[GameEvent]) -> Array[LineView]:
	var lines: Array[LineView] = []
	for event: GameEvent in events:
		if event.line != null and not event.line.idle:
			lines.append(event.line)
		if event.line != null and event.line.sequel != null:
			lines.append(event.line.sequel)
	return lines


func is_playing() -> bool:
	return _tween != null


## Whether it is in the lull before a settlement's first line.
func is_waiting() -> bool:
	return _waiting


## `lull` is the seconds to wait first.
func play(events: Array[GameEvent], lull: float) -> void:
	_set_skipping(Preferences.animation_speed() >= INSTANT)
	_waiting = true
	_tween = create_tween().set_speed_scale(Preferences.animation_speed())
	_tween.tween_interval(lull)
	if _skipping:
		_plan(events)
	else:
		# The rules have had this frame. The plan and the first step are each as heavy.
		_tween.pause()
		_chores = [Callable(), _plan.bind(events), _tween.play]


func skip() -> void:
	if is_playing() and not _skipping and _tween.get_total_elapsed_time() > skip_guard:
		_set_skipping(true)
		_tween.set_speed_scale(INSTANT)


func _plan(events: Array[GameEvent]) -> void:
	var lines: Array[LineView] = lines_of(events)
	var timeline: ClashTimeline = ClashTimeline.new()
	_count_up.begin(timeline)
	timeline.then(_begin.bind(null if lines.is_empty() else lines[0].blow_before))
	var finisher: LineView = _finisher_of(events, lines)
	var aftermath: Array[GameEvent] = []
	for event: GameEvent in events:
		match event.kind:
			EventKind.JUDGED:
				timeline.then(_judge.bind(event, lines), judge_time)
			EventKind.FOUND:
				timeline.then(_find.bind(event), find_time)
			EventKind.ADVISED:
				timeline.then(chamber.show_advice.bind(event.advice))
			EventKind.SETTLED:
				_add_line(timeline, event.line, event.line == finisher)
				if event.line.sequel != null:
					_add_line(timeline, event.line.sequel, false)
			EventKind.BATTLE_ENDED:
				timeline.hold(_end.bind(event), ending_time)
			_:
				aftermath.append(event)
	timeline.queue(_tween, longest_time)
	_tween.tween_callback(_finish.bind(aftermath))
	_pictures = timeline.pictures


func _draw_ahead() -> void:
	if not _pictures.is_empty() and _lit_frame != Engine.get_process_frames():
		var picture: Array = _pictures.pop_front()
		flights.draw_ahead.callv(picture)


func _set_skipping(skipping: bool) -> void:
	_skipping = skipping
	_count_up.quiet = skipping
	melee.quiet = skipping
	moments.skipping = skipping


## The line that wins a battle in which the explorer's blow never comes; otherwise null.
func _finisher_of(events: Array[GameEvent], lines: Array[LineView]) -> LineView:
	var finisher: LineView = null
	for line: LineView in lines:
		if line.kind == LineKind.STRIKE:
			return null
		if Melee.last_kill(line) != null:
			finisher = line
	for event: GameEvent in events:
		if event.kind == EventKind.BATTLE_ENDED and event.detail == BattleResult.WON:
			return finisher
	return null


func _add_line(timeline: ClashTimeline, line: LineView, finishes: bool) -> void:
	if line.idle:
		return
	if line.kind == LineKind.STRIKE:
		_count_up.add_factors(line.blow)
	else:
		timeline.expect(line.icon, feed_sides)
	timeline.then(_light.bind(line))
	if finishes:
		melee.add_finisher(timeline, line)
		return
	var gathered: bool = line.kind in [LineKind.SHARD, LineKind.FIND]
	var builds: bool = line.actor < 0 and line.kind != LineKind.STRIKE and CountUp.builds(line)
	if builds:
		_count_up.add_line(line)
	elif gathered:
		_count_up.add_aside(line)
	else:
		melee.add_line(timeline, line)
		timeline.then(forecast.tally.show_blow.bind(line.blow))
		return
	# The tally has shown the rest.
	var counted: Array[String] = [OutcomeKind.ATTACK, OutcomeKind.MULTIPLIED]
	melee.add_outcomes(
		timeline,
		line.outcomes.filter(func(each: OutcomeView) -> bool: return each.kind not in counted)
	)


func _begin(opening: BlowView) -> void:
	_waiting = false
	chamber.begin_settlement()
	forecast.begin_settlement(opening)
	stage.forget_forecast()


func _sound(effect: StringName) -> void:
	if not _skipping:
		Sound.play(effect)


func _judge(event: GameEvent, lines: Array[LineView]) -> void:
	var right: bool = event.detail == FlagResult.RIGHT
	var tile: Tile = chamber.grid.tile_at(event.cell)
	tile.judge(right)
	_sound(&"seal" if right else &"backlash")
	if not right:
		chamber.grid.shake()
		_uncut(event.cell, lines)
	elif not _skipping:
		flights.send("ui.control", tile.get_global_rect(), stage.enemies, 0.0, Callable())


## The forecast took a wrong flag to cut a tether. Unless a line cuts it after all, it holds.
func _uncut(cell: Vector2i, lines: Array[LineView]) -> void:
	for tether: TetherView in chamber.grid.overlay.tethers:
		var is_cut: bool = lines.any(
			func(line: LineView) -> bool: return line.tether == tether.index
		)
		if cell in tether.cells and tether.kind != TetherKind.LANE and not is_cut:
			chamber.grid.overlay.uncut(cell)
			stage.uncut(tether.index)


func _find(event: GameEvent) -> void:
	chamber.grid.overlay.lift_find(event.cell)
	_sound(&"find")
	var from: Rect2 = chamber.grid.tile_at(event.cell).get_global_rect()
	for thing: Thing in event.things:
		forecast.haul.note_origin(thing.icon, true, from)
		if not _skipping and thing.icon.begins_with("item."):
			flights.send(thing.icon, from, bag, 0.0, Callable())


func _light(line: LineView) -> void:
	_lit_frame = Engine.get_process_frames()
	forecast.feed.add_line(line)
	if not _skipping:
		forecast.haul.light(line.icon)
		top_bar.flash_relic(line.icon)


func _end(event: GameEvent) -> void:
	var lost: bool = event.detail == BattleResult.LOST
	Sound.play(&"defeat" if lost else &"victory")
	banner.hide()
	stage.end("banner.%s" % event.detail, lost)
	if event.detail != BattleResult.FLED:
		moments.mark(moments.defeat if lost else moments.victory, stage.fighter(-1).middle())
	chamber.show_solution(event.cells)


func _finish(aftermath: Array[GameEvent]) -> void:
	_tween = null
	_pictures.clear()
	moments.skipping = false
	forecast.haul.forget_origins()
	finished.emit(aftermath)
