class_name CountUp
extends Node
## The part of a settlement that builds the blow: shards, finds and relics fly into the tally, and
## each lands on a higher note.

@export var forecast: ForecastPanel
@export var top_bar: TopBar
@export var bag: Bag
@export var flights: Flights
## The notes that the count climbs, in semitones. It stays on the last.
@export var pitches: PackedInt32Array = PackedInt32Array([0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19])
## A larger haul of one shard is counted in this many steps.
@export var most_shards: int = 6
@export_group("Seconds")
@export var flight_time: float = 0.26
## However fast the chain, a flight takes this long, so that it can be seen.
@export var least_flight_time: float = 0.2
## Between the shards of one line.
@export var shard_time: float = 0.07
## After an addition, and after a multiplication.
@export var add_time: float = 0.14
@export var multiply_time: float = 0.36
@export var factor_time: float = 0.2

## Whether only the figures change, with no flight or sound.
var quiet: bool = false

var _timeline: ClashTimeline
var _note: int = 0


## Whether a line changes the explorer's blow.
static func builds(line: LineView) -> bool:
	var before: BlowView = line.blow_before
	var after: BlowView = line.blow
	return (
		[before.attack, before.focus_percent, before.multiplier]
		!= [after.attack, after.focus_percent, after.multiplier]
	)


func begin(timeline: ClashTimeline) -> void:
	_timeline = timeline
	_note = 0


## For a line that [method builds] the blow.
func add_line(line: LineView) -> void:
	var tally: Tally = forecast.tally
	var box: FigureBox = tally.attack
	if line.blow.multiplier != line.blow_before.multiplier:
		box = tally.multiplier
	elif line.blow.focus_percent != line.blow_before.focus_percent:
		box = tally.focus
	var gained: int = line.blow.attack - line.blow_before.attack
	var count: int = clampi(gained, 1, most_shards) if line.kind == LineKind.SHARD else 1
	_timeline.then(_launch.bind(line, box, count), flight_time)
	for step: int in range(1, count):
		_timeline.then(_tick.bind(line, float(step) / count), shard_time)
	_timeline.then(_land.bind(line, box), add_time if box == tally.attack else multiply_time)


## For a shard or a find that leaves the blow alone: it flies to its own place, and nobody waits.
func add_aside(line: LineView) -> void:
	_timeline.then(_launch.bind(line, forecast.place_of(line.icon), 1), shard_time)
	_timeline.then(_climb.bind(&"count"), shard_time)


## Just before the strike, each factor that counts is rung in turn.
func add_factors(blow: BlowView) -> void:
	if blow.focus_percent != Tally.NEUTRAL:
		_timeline.hold(_ring.bind(forecast.tally.focus), factor_time)
	if blow.multiplier != Tally.NEUTRAL:
		_timeline.hold(_ring.bind(forecast.tally.multiplier), factor_time)


func _ring(box: FigureBox) -> void:
	if not quiet:
		box.flash()
		Pop.play(box, 1.2)
	_climb(&"multiply")


func _launch(line: LineView, goal: Control, count: int) -> void:
	if quiet:
		return
	var speed: float = _timeline.haste * Preferences.animation_speed()
	var least: float = least_flight_time / Preferences.animation_speed()
	var seconds: float = maxf(flight_time / speed, least)
	var target: Control = goal if goal.visible else forecast.tally.blow
	for index: int in count:
		var delay: float = index * shard_time / speed
		flights.hurry(line.icon, _origin(line), target, delay, seconds)


func _origin(line: LineView) -> Rect2:
	var relic: Control = top_bar.relic(line.icon)
	if relic != null:
		return relic.get_global_rect()
	if line.kind == LineKind.ITEM:
		return bag.get_global_rect()
	return forecast.haul.take_origin(line.icon, line.kind == LineKind.FIND)


func _tick(line: LineView, share: float) -> void:
	var before: BlowView = line.blow_before
	forecast.tally.attack.show_value(roundi(lerpf(before.attack, line.blow.attack, share)))
	forecast.tally.blow.show_value(roundi(lerpf(before.damage, line.blow.damage, share)))
	_climb(&"count")


func _land(line: LineView, box: FigureBox) -> void:
	forecast.tally.show_blow(line.blow)
	if not quiet:
		box.flash()
		if box != forecast.tally.attack:
			forecast.tally.blow.flash()
	_climb(&"count" if box == forecast.tally.attack else &"multiply")


func _climb(effect: StringName) -> void:
	if not quiet:
		Sound.play(effect, pitches[mini(_note, pitches.size() - 1)])
	_note += 1
