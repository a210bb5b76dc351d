class_name Stage
extends PanelContainer
## The fight: the explorer, the enemies and what they intend.

signal enemy_pressed(number: int)
## The pointer or the focus has come to an enemy, or has left it.
signal enemy_pointed(number: int, is_on: bool)

@export var fighter_scene: PackedScene
@export var reaction_scene: PackedScene
## Enrage is announced this many rounds ahead.
@export var enrage_notice: int = 2
## With more enemies than this, an intent's blows stand one above another, unless a boss's.
@export var roomy_enemies: int = 2
## The new badges of statuses that one frame makes.
@export var badges_at_once: int = 2
## The explorer's speech is no wider than this, and stops this far short of an intent.
@export var speech_width: float = 380.0
@export var speech_gap: float = 4.0
@export_group("Shake")
## In pixels: for any hit, for a wound to the explorer, and for the heaviest blow.
@export var hit_shake: float = 3.0
@export var wound_shake: float = 6.0
@export var blow_shake: float = 16.0
@export var shake_time: float = 0.35

var _by_number: Dictionary[int, Fighter] = {}
var _shake: Tween

@onready var enemies: HBoxContainer = %Enemies
@onready var speech: Speech = %Speech
@onready var _explorer: Fighter = %Explorer
@onready var _scenery: TextureRect = %Scenery
@onready var _initiative: Counter = %Initiative
@onready var _enrage: Counter = %Enrage
@onready var _enrage_chip: Control = %EnrageChip
@onready var _chips: Control = %Chips
@onready var _banner: Banner = %Banner
@onready var _boss_card: BossCard = %BossCard
@onready var _boss: Counter = %Boss
@onready var _boss_chip: Control = %BossChip
@onready var _shaken: Control = $Window/Shaken
@onready var _player: AnimationPlayer = $AnimationPlayer


func _ready() -> void:
	_explorer.creature.role = "explorer"


func _process(_delta: float) -> void:
	if speech.is_speaking():
		_place_speech()


func show_biome(biome: Biome) -> void:
	_scenery.texture = biome.backdrop


func show_view(view: BattleView, forecast: ForecastView) -> void:
	_explorer.show_view(view.explorer, forecast.health)
	var standing: Array[int] = []
	_boss_chip.hide()
	for enemy: FighterView in view.enemies:
		standing.append(enemy.number)
		fighter(enemy.number).show_view(enemy, forecast.enemy_health[enemy.number])
		fighter(enemy.number).aim.visible = enemy.targeted and view.enemies.size() > 1
		if enemy.is_boss:
			_boss_chip.show()
			_boss.show_value(enemy.title, "harm")
	for number: int in _by_number.keys():
		if number not in standing:
			_remove(number)
	var first: bool = forecast.explorer_first
	var order: StringName = &"stage.you_first" if first else &"stage.enemies_first"
	_initiative.show_value(tr(order), "gain" if first else "harm")
	_initiative.tooltip_text = (
		"stage.dark_tip" if view.dark and not first else "stage.initiative_tip"
	)
	_enrage_chip.visible = view.round + enrage_notice >= view.enrage_round
	var enrage: StringName = &"stage.enraged" if view.enrage > 0 else &"stage.enrage_soon"
	var facts: Dictionary = {"amount": view.enrage, "round": view.enrage_round}
	_enrage.show_value(tr(enrage).format(facts), "harm")


## New badges are slow to make. Each of these makes a few, ahead of [method show_view].
func status_steps(view: BattleView) -> Array[Callable]:
	var steps: Array[Callable] = []
	var views: Dictionary[Fighter, FighterView] = {_explorer: view.explorer}
	for enemy: FighterView in view.enemies:
		if _by_number.has(enemy.number):
			views[_by_number[enemy.number]] = enemy
	for each: Fighter in views:
		var statuses: Array[Thing] = views[each].statuses
		for made: int in range(each.badge_count(), statuses.size(), badges_at_once):
			steps.append(each.show_statuses.bind(statuses.slice(0, made + badges_at_once)))
	return steps


func show_intents(view: BattleView, forecast: ForecastView) -> void:
	var threats: Array[Threat] = Threat.all_of(forecast)
	for enemy: FighterView in view.enemies:
		if enemy.intent != null:
			var own: Array[Threat] = threats.filter(
				func(threat: Threat) -> bool: return threat.enemy == enemy.number
			)
			var narrow: bool = view.enemies.size() > roomy_enemies and not enemy.is_boss
			fighter(enemy.number).intent.show_intent(enemy.intent, own, narrow)


## By [member FighterView.number]. An enemy that is not on the stage yet walks on.
func fighter(number: int) -> Fighter:
	if number < 0:
		return _explorer
	if not _by_number.has(number):
		var enemy: Fighter = fighter_scene.instantiate() as Fighter
		enemy.pressed.connect(enemy_pressed.emit.bind(number))
		enemy.mouse_entered.connect(_point.bind(number, true))
		enemy.focus_entered.connect(_point.bind(number, false))
		enemy.mouse_exited.connect(enemy_pointed.emit.bind(number, false))
		enemy.focus_exited.connect(enemy_pointed.emit.bind(number, false))
		enemies.add_child(enemy)
		enemy.creature.role = "enemy"
		_by_number[number] = enemy
	return _by_number[number]


func is_boss(number: int) -> bool:
	return _by_number.has(number) and _by_number[number].is_boss


## [method Creature.impact_time]. One who is yet to be summoned is timed as the explorer.
func impact_time(number: int, otherwise: float) -> float:
	var actor: Fighter = _by_number.get(number, _explorer)
	return actor.creature.impact_time(otherwise)


## A tether's badge on an intent; null if no intent shows it.
func badge_of(tether: int) -> Control:
	var figure: ThreatFigure = _figure_of(tether)
	return figure.badge if figure != null else null


## The blow of this tether will land after all.
func uncut(tether: int) -> void:
	if _figure_of(tether) != null:
		_figure_of(tether).show_stopped(false)
		Pop.play(_figure_of(tether), 1.6)


func introduce(boss: FighterView) -> void:
	speech.postpone(_boss_card.announce(boss.title))
	fighter(boss.number).loom()
	Sound.play(&"boss_entrance")


## The flourish of the explorer's blow. `weight` runs from 0 to 1.
func land_blow(outcome: OutcomeView, damage: int, weight: float) -> void:
	fighter(outcome.who).take_blow(outcome, damage, weight)
	_jolt(lerpf(hit_shake, blow_shake, weight))


## The bars stop showing what was foreseen, as it is about to happen.
func forget_forecast() -> void:
	_boss_card.dismiss()
	for each: Fighter in _by_number.values() + [_explorer]:
		each.forget_forecast()


## Without `flourish`, only the lasting result is shown.
func show_outcome(outcome: OutcomeView, flourish: bool) -> void:
	if outcome.kind == OutcomeKind.SUMMONED:
		for number: int in _by_number.keys():
			if _by_number[number].has_fallen():
				_remove(number)
	fighter(outcome.who).show_outcome(outcome, flourish)
	if flourish and outcome.kind == OutcomeKind.HURT and outcome.amount > 0:
		_jolt(wound_shake if outcome.who < 0 else hit_shake)
		if outcome.who < 0 and Preferences.lively():
			Animations.replace(_player, &"wound")


## Each reaction bursts in its own picture and colour.
func react(line: LineView) -> void:
	var burst: ReactionBurst = reaction_scene.instantiate() as ReactionBurst
	var bearer: int = line.outcomes[0].who if not line.outcomes.is_empty() else line.actor
	fighter(bearer).creature.add_sibling(burst)
	burst.burst(line)


## The enemies notice a stirred nest.
func rouse() -> void:
	for enemy: Fighter in _by_number.values():
		enemy.float_icon("ui.ambush")


func end(words: String, lost: bool) -> void:
	_chips.hide()
	speech.hush()
	_banner.announce(words, "harm" if lost else "gain", not lost)
	for enemy: Fighter in _by_number.values():
		enemy.stand_down()
	if not lost:
		_explorer.creature.perform(&"cheer")


## Under the chips, and as wide as the intents allow. Large text shrinks to keep off the health bar.
func _place_speech() -> void:
	var to_window: Transform2D = speech.get_parent_control().get_global_transform().affine_inverse()
	var edge: float = speech.position.x + minf(speech_width, speech.full_width()) + speech_gap
	for enemy: Fighter in _by_number.values():
		if enemy.intent.visible:
			edge = minf(edge, (to_window * enemy.intent.global_position).x)
	speech.offset_top = _chips.get_rect().end.y + speech_gap
	speech.offset_bottom = speech.offset_top
	speech.offset_right = floorf(edge - speech_gap)
	var foot: float = (to_window * _explorer.health_bar.global_position).y - speech_gap
	speech.scale = Vector2.ONE * minf(1.0, (foot - speech.position.y) / speech.size.y)


func _figure_of(tether: int) -> ThreatFigure:
	for enemy: Fighter in _by_number.values():
		if enemy.intent.figure_of(tether) != null:
			return enemy.intent.figure_of(tether)
	return null


func _point(number: int, by_pointer: bool) -> void:
	if by_pointer == Device.pointer_in_use:
		enemy_pointed.emit(number, true)


func _jolt(pixels: float) -> void:
	if not Preferences.lively():
		return
	if _shake != null:
		_shake.kill()
	_shake = create_tween()
	_shake.tween_method(_sway.bind(pixels), 1.0, 0.0, shake_time)


func _sway(left: float, pixels: float) -> void:
	_shaken.position = Vector2(cos(left * TAU * 3.0), sin(left * TAU * 4.0) / 2.0) * pixels * left


func _remove(number: int) -> void:
	enemies.remove_child(_by_number[number])
	_by_number[number].queue_free()
	_by_number.erase(number)
