class_name Fighter
extends Button
## The explorer or an enemy, with health, statuses and intent. Pressing an enemy aims at it.

@export var status_scene: PackedScene
@export var floater_scene: PackedScene
@export var blow_scene: PackedScene
@export var boss_death_scene: PackedScene
## A charge stops this many pixels short of its target.
@export var charge_gap: float = 105.0
## Seconds that it stays there, and that the way back takes.
@export var charge_stay: float = 0.3
@export var charge_return: float = 0.25

var is_boss: bool = false

var _health: int = 1
var _charge: Tween

@onready var creature: Creature = %Creature
@onready var health_bar: HealthBar = %Health
@onready var aim: Control = %Aim
@onready var intent: IntentBubble = %Intent
@onready var quirk: Control = %Quirk
@onready var _shadow: Control = $Feet/Shadow
@onready var _shadow_reach: float = _shadow.offset_right
@onready var _head: Control = %Head
@onready var _statuses: HBoxContainer = %Statuses
@onready var _sparks: CPUParticles2D = %Sparks
@onready var _player: AnimationPlayer = $AnimationPlayer


## `foreseen` is its health after the settlement.
func show_view(view: FighterView, foreseen: int) -> void:
	_embody(view.kind)
	_health = view.health
	is_boss = view.is_boss
	health_bar.show_health(view.health, view.max_health, foreseen)
	show_statuses(view.statuses)
	accessibility_name = view.title
	var figures: Dictionary = {"attack": view.attack, "speed": view.speed}
	var about: String = tr(&"stage.figures").format(figures)
	for line: String in view.text.split("\n"):
		if line not in view.quirk:
			about += "\n" + line
	var tips: Array[Tip] = [Tip.new("", view.title, about)]
	# A boss's tooltip has no room for it.
	tips[0].flavour = "" if is_boss else view.flavour
	quirk.visible = not view.quirk.is_empty()
	if quirk.visible:
		tips.append(Tip.new("ui.quirk", tr(&"stage.quirk"), view.quirk))
	intent.visible = view.intent != null
	if view.intent != null:
		tips.append(Tip.of(view.intent))
	Tips.attach(self, tips + Tip.of_all(view.statuses))


func show_statuses(statuses: Array[Thing]) -> void:
	Badge.fill(_statuses, status_scene, statuses)


func badge_count() -> int:
	return _statuses.get_child_count()


## Half-way up its body, on the screen, where it stands when it is not charging.
func middle() -> Vector2:
	return _sparks.global_position


func has_fallen() -> bool:
	return _health == 0


func forget_forecast() -> void:
	health_bar.show_health(_health, health_bar.most)


func attack() -> void:
	creature.perform(&"attack", Preferences.animation_speed())


## Runs up to `target` in `seconds`, and comes back. The swing takes the last `wind_up` of them.
func charge(target: Fighter, seconds: float, wind_up: float) -> void:
	var delay: float = (seconds - wind_up) / Preferences.animation_speed()
	create_tween().tween_callback(_swing).set_delay(delay)
	if not Preferences.lively():
		return
	if _charge != null:
		_charge.kill()
	var goal: float = (
		(
			(target.creature.global_position.x - _head.global_position.x)
			/ get_global_transform().get_scale().x
		)
		- charge_gap
	)
	_charge = create_tween().set_speed_scale(Preferences.animation_speed())
	_charge.set_trans(Tween.TRANS_CUBIC)
	_charge.tween_method(_step_out, 0.0, goal, seconds).set_ease(Tween.EASE_IN)
	_charge.tween_interval(charge_stay)
	_charge.tween_method(_step_out, goal, 0.0, charge_return).set_ease(Tween.EASE_OUT)


## Its tether has snapped.
func reel() -> void:
	_float("ui.cut", tr(&"threat.cut"), "control")
	if Preferences.lively() and not has_fallen():
		_play(&"reel")


## A boss steps out of the dark.
func loom() -> void:
	if Preferences.lively():
		_play(&"loom")


## Takes the explorer's blow, whose result is already on show. `weight` runs from 0 to 1.
func take_blow(outcome: OutcomeView, damage: int, weight: float) -> void:
	var burst: BlowBurst = blow_scene.instantiate() as BlowBurst
	creature.add_sibling(burst)
	burst.burst(damage, weight)
	if outcome.blocked > 0:
		_float("shard.block", Numerals.short(outcome.blocked), "attack")
	_flinch()


func stand_down() -> void:
	intent.hide()
	aim.hide()


## Without `flourish`, only the lasting result is shown.
func show_outcome(outcome: OutcomeView, flourish: bool) -> void:
	if outcome.kind == OutcomeKind.SUMMONED:
		_embody(outcome.subject)
		health_bar.most = outcome.health
		_play(&"arrive")
	if outcome.kind in [OutcomeKind.HURT, OutcomeKind.HEALED, OutcomeKind.SUMMONED]:
		_health = outcome.health
		forget_forecast()
	if outcome.kind == OutcomeKind.HURT and has_fallen():
		stand_down()
		_fall()
	if flourish:
		_flourish(outcome)


func float_icon(key: String) -> void:
	_float(key, "", "plain")


func _swing() -> void:
	if not has_fallen():
		attack()


func _flourish(outcome: OutcomeView) -> void:
	match outcome.kind:
		OutcomeKind.HURT when outcome.whole == 0:
			_float("shard.block", tr(&"stage.blocked"), "attack")
		OutcomeKind.HURT:
			_float("", "−" + Numerals.short(outcome.whole), "harm" if outcome.who < 0 else "plain")
			_flinch()
		OutcomeKind.HEALED when outcome.amount > 0:
			_float("ui.health", "+" + Numerals.short(outcome.amount), "safe")
		OutcomeKind.ATTACK, OutcomeKind.BLOCK, OutcomeKind.GOLD:
			_float("shard.%s" % outcome.kind, "+" + Numerals.short(outcome.amount), "gain")
		OutcomeKind.SCORE:
			_float("ui.score", "+" + Numerals.short(outcome.amount), "gain")
		OutcomeKind.MULTIPLIED:
			_float("shard.attack", "×" + Numerals.factor(outcome.amount), "gain")
		OutcomeKind.STATUS:
			float_icon(outcome.subject)


func _flinch() -> void:
	if Preferences.lively():
		_sparks.restart()
	if not has_fallen():
		creature.perform(&"hurt", Preferences.animation_speed())


func _fall() -> void:
	if is_boss and Preferences.lively():
		var burst: Control = boss_death_scene.instantiate() as Control
		burst.position = _sparks.position
		creature.add_sibling(burst)
		(burst.get_node(^"AnimationPlayer") as AnimationPlayer).speed_scale = (
			Preferences.animation_speed()
		)
		_play(&"perish")
	else:
		creature.perform(&"die", Preferences.animation_speed())
		_play(&"fall")


func _play(animation: StringName) -> void:
	_player.speed_scale = Preferences.animation_speed()
	Animations.replace(_player, animation)


func _step_out(distance: float) -> void:
	creature.position.x = distance
	# Over the enemies, and only while it is among them.
	creature.z_index = 1 if distance > 0.0 else 0
	_shadow.offset_left = distance - _shadow_reach
	_shadow.offset_right = distance + _shadow_reach


func _float(key: String, words: String, tone: String) -> void:
	var floater: Floater = floater_scene.instantiate() as Floater
	for other: Node in creature.get_parent().get_children():
		if other is Floater:
			(other as Floater).make_room()
	creature.add_sibling(floater)
	floater.rise(key, words, tone, creature.height())


func _embody(kind: String) -> void:
	creature.kind = kind
	_head.position.y = -creature.height()
	_sparks.position.y = -creature.height() / 2.0
	# A boss gets more of the stage than its brood.
	size_flags_stretch_ratio = creature.height()
