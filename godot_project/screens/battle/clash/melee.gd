class_name Melee
extends Node
## The part of a settlement that is acted on the stage: cuts, the explorer's blow, and the rest.

@export var chamber: Chamber
@export var forecast: ForecastPanel
@export var stage: Stage
@export var top_bar: TopBar
@export var tether_lines: TetherLines
@export var moments: Moments
## The damage from which a blow sounds heavy, and huge. These four are for a potency of 100, and
## grow with it.
@export var heavy_blow: int = 20
@export var huge_blow: int = 60
## The damage at which its number and its shake begin to grow, and stop growing.
@export var lightest_blow: int = 5
@export var heaviest_blow: int = 150
## They grow with the potency to this power, as deeper enemies are of tougher kinds too.
@export var growth: float = 1.3
## A hit that wins the battle in place of the blow has at least this weight, from 0 to 1.
@export var finisher_weight: float = 0.7
## The sides at which the pictures of a [Floater] and of a [ReactionBurst] are drawn ahead.
@export var floater_sides: PackedFloat32Array = PackedFloat32Array([36.0])
@export var reaction_sides: PackedFloat32Array = PackedFloat32Array([40.0, 72.0])
@export_group("Seconds")
@export var cut_time: float = 0.34
## The tally's last figure is left to be read, and then the explorer runs, for longer if the swing
## needs it.
@export var poise_time: float = 0.22
@export var run_time: float = 0.26
## The lightest blow's number is left on show this long, and the heaviest's twice as long.
@export var blow_time: float = 0.34
## From the start of an attack to its impact, where `attack` has no marker `impact`.
@export var wind_up_time: float = 0.2
@export var outcome_time: float = 0.16
## After each line.
@export var line_time: float = 0.26
@export var reaction_time: float = 0.6
@export var boss_death_time: float = 1.2

## Whether only lasting results are shown, with no flourish or sound.
var quiet: bool = false
## The [member AdventureView.potency] of the level.
var potency: int = 100


## The last hit of a line that fells an enemy; null if none does.
static func last_kill(line: LineView) -> OutcomeView:
	var kill: OutcomeView = null
	for outcome: OutcomeView in line.outcomes:
		if outcome.kind == OutcomeKind.HURT and outcome.who >= 0 and outcome.health == 0:
			kill = outcome
	return kill


func add_line(timeline: ClashTimeline, line: LineView) -> void:
	if line.tether >= 0:
		timeline.then(_cut.bind(line), cut_time)
		add_outcomes(timeline, line.outcomes)
	elif line.kind == LineKind.STRIKE and _first_hit(line) != null:
		_add_blow(timeline, line, _first_hit(line))
	else:
		if line.kind == LineKind.REACTION:
			timeline.expect(line.icon, reaction_sides)
		elif not _is_attack(line):
			timeline.expect(line.icon, floater_sides)
		timeline.then(_act.bind(line), _wind_up_of(line.actor) if _is_attack(line) else 0.0)
		add_outcomes(timeline, line.outcomes)
		timeline.wait(reaction_time if line.kind == LineKind.REACTION else line_time)


## For a line that wins the battle before the explorer's blow: its last hit lands as that would.
func add_finisher(timeline: ClashTimeline, line: LineView) -> void:
	var hit: OutcomeView = last_kill(line)
	var weight: float = maxf(weight_of(hit.whole), finisher_weight)
	var place: int = line.outcomes.find(hit)
	timeline.then(_act.bind(line), _wind_up_of(line.actor))
	add_outcomes(timeline, line.outcomes.slice(0, place))
	if line.kind == LineKind.SWEEP:
		timeline.hold(_run.bind(hit.who), _charge_time())
	timeline.hold(_strike.bind(hit, hit.whole, weight, true), outcome_time)
	_add_boss_death(timeline, hit)
	add_outcomes(timeline, line.outcomes.slice(place + 1))
	timeline.hold(Callable(), blow_time * (1.0 + weight))


func add_outcomes(timeline: ClashTimeline, outcomes: Array[OutcomeView]) -> void:
	for outcome: OutcomeView in outcomes:
		var hurts: bool = outcome.kind == OutcomeKind.HURT
		if outcome.kind == OutcomeKind.STATUS:
			timeline.expect(outcome.subject, floater_sides)
		timeline.then(_land.bind(outcome), outcome_time if hurts else 0.0)
		_add_boss_death(timeline, outcome)


## How large a blow is for this level, from 0 to 1.
func weight_of(damage: int) -> float:
	var size: float = log(maxf(_plain(damage), 1.0))
	return clampf(inverse_lerp(log(lightest_blow), log(heaviest_blow), size), 0.0, 1.0)


## What a blow would come to at a potency of 100.
func _plain(damage: int) -> float:
	return damage / pow(potency / 100.0, growth)


func _add_blow(timeline: ClashTimeline, line: LineView, hit: OutcomeView) -> void:
	var damage: int = line.blow.damage
	var weight: float = weight_of(damage)
	timeline.hold(_poise.bind(line), poise_time)
	timeline.hold(_run.bind(hit.who), _charge_time())
	timeline.hold(_strike.bind(hit, damage, weight, _plain(damage) >= huge_blow), outcome_time)
	_add_boss_death(timeline, hit)
	add_outcomes(
		timeline, line.outcomes.filter(func(each: OutcomeView) -> bool: return each != hit)
	)
	timeline.hold(Callable(), blow_time * (1.0 + weight))


func _add_boss_death(timeline: ClashTimeline, outcome: OutcomeView) -> void:
	if outcome.kind == OutcomeKind.HURT and outcome.health == 0 and stage.is_boss(outcome.who):
		timeline.hold(Callable(), boss_death_time)


func _wind_up_of(actor: int) -> float:
	return stage.impact_time(actor, wind_up_time)


func _charge_time() -> float:
	return maxf(run_time, _wind_up_of(-1))


func _first_hit(line: LineView) -> OutcomeView:
	for outcome: OutcomeView in line.outcomes:
		if outcome.kind == OutcomeKind.HURT and outcome.who >= 0:
			return outcome
	return null


func _is_attack(line: LineView) -> bool:
	return line.kind in [LineKind.STRIKE, LineKind.STIR, LineKind.BACKLASH, LineKind.MOVE]


func _cut(line: LineView) -> void:
	if not quiet:
		tether_lines.snap(line.tether)
		stage.fighter(line.actor).reel()
		Sound.play(&"cut")


func _poise(line: LineView) -> void:
	forecast.tally.show_blow(line.blow)
	if not quiet:
		forecast.tally.blow.flash()
		Pop.play(forecast.tally.blow, 1.25)


func _run(target: int) -> void:
	if not quiet:
		stage.fighter(-1).charge(stage.fighter(target), _charge_time(), _wind_up_of(-1))
		Sound.play(&"swing")


func _strike(hit: OutcomeView, damage: int, weight: float, huge: bool) -> void:
	stage.show_outcome(hit, false)
	moments.mark(moments.blow, stage.fighter(hit.who).middle())
	if quiet:
		return
	stage.land_blow(hit, damage, weight)
	if huge:
		chamber.grid.shake()
		Sound.play(&"blow_huge")
	else:
		Sound.play(&"blow_heavy" if _plain(damage) >= heavy_blow else &"blow_light")
	if hit.health == 0:
		_sound_fall(hit.who)


func _act(line: LineView) -> void:
	if quiet:
		return
	if line.kind == LineKind.REACTION:
		stage.react(line)
		Sound.play(&"reaction")
	elif line.kind in [LineKind.OVERKILL, LineKind.SWIFT]:
		stage.fighter(-1).float_icon(line.icon)
		Sound.play(&"coin")
	elif not _is_attack(line):
		stage.fighter(line.actor).float_icon(line.icon)
		Sound.play(&"boon")
	elif not line.outcomes.is_empty():
		stage.fighter(line.actor).attack()
		Sound.play(&"swing")


func _land(outcome: OutcomeView) -> void:
	stage.show_outcome(outcome, not quiet)
	var hurts: bool = outcome.kind == OutcomeKind.HURT
	if outcome.who < 0 and (hurts or outcome.kind == OutcomeKind.HEALED):
		top_bar.show_health(outcome.health, stage.fighter(-1).health_bar.most)
	if outcome.who < 0 and hurts:
		forecast.tally.add_wound(outcome)
	if quiet:
		return
	if outcome.kind == OutcomeKind.HEALED and outcome.amount > 0:
		Sound.play(&"heal")
	elif hurts and outcome.health == 0:
		_sound_fall(outcome.who)
	elif hurts:
		Sound.play(&"block" if outcome.whole == 0 else (&"hurt" if outcome.who < 0 else &"hit"))


func _sound_fall(who: int) -> void:
	Sound.play(&"boss_death" if stage.is_boss(who) else &"fall")
