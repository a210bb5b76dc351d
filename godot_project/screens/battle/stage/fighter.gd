class_name Fighter
extends Button
## The explorer or an enemy, with health, statuses and intent. Pressing an enemy aims at it.

@export var status_scene: PackedScene
@export var floater_scene: PackedScene

var _health: int = 1

@onready var creature: Creature = %Creature
@onready var health_bar: HealthBar = %Health
@onready var aim: Control = %Aim
@onready var _head: Control = %Head
@onready var _intent: Control = %Intent
@onready var _intent_value: Counter = %IntentValue
@onready var _statuses: HBoxContainer = %Statuses
@onready var _sparks: CPUParticles2D = %Sparks
@onready var _player: AnimationPlayer = $AnimationPlayer


## `foreseen` is its health after the settlement.
func show_view(view: FighterView, foreseen: int) -> void:
	_embody(view.kind)
	_health = view.health
	health_bar.show_health(view.health, view.max_health, foreseen)
	Badge.fill(_statuses, status_scene, view.statuses)
	accessibility_name = view.title
	var figures: Dictionary = {"attack": view.attack, "speed": view.speed}
	var about: String = "%s\n%s" % [tr(&"stage.figures").format(figures), view.text]
	var tips: Array[Tip] = [Tip.new("", view.title, about.strip_edges())]
	_intent.visible = view.intent != null
	if view.intent != null:
		tips.append(Tip.of(view.intent))
		_intent_value.icon = view.intent.icon
		_intent_value.show_value(_intent_text(view), "quiet" if view.blows.is_empty() else "harm")
	Tips.attach(self, tips + Tip.of_all(view.statuses))


func has_fallen() -> bool:
	return _health == 0


func forget_forecast() -> void:
	health_bar.show_health(_health, health_bar.most)


func attack() -> void:
	creature.perform(&"attack", Preferences.animation_speed())


func stand_down() -> void:
	_intent.hide()
	aim.hide()


## Without `flourish`, only the lasting result is shown.
func show_outcome(outcome: OutcomeView, flourish: bool) -> void:
	if outcome.kind == OutcomeKind.SUMMONED:
		_embody(outcome.subject)
		health_bar.most = outcome.health
		Animations.replace(_player, &"arrive")
	if outcome.kind in [OutcomeKind.HURT, OutcomeKind.HEALED, OutcomeKind.SUMMONED]:
		_health = outcome.health
		forget_forecast()
	if outcome.kind == OutcomeKind.HURT and has_fallen():
		stand_down()
		creature.perform(&"die", Preferences.animation_speed())
		Animations.replace(_player, &"fall")
	if flourish:
		_flourish(outcome)


func float_icon(icon: String) -> void:
	_float(icon, "", "plain")


func _flourish(outcome: OutcomeView) -> void:
	match outcome.kind:
		OutcomeKind.HURT when outcome.amount == 0:
			_float("shard.block", tr(&"stage.blocked"), "number_1")
		OutcomeKind.HURT:
			_float("", "-%d" % outcome.amount, "harm" if outcome.who < 0 else "plain")
			if Preferences.lively():
				_sparks.restart()
			if not has_fallen():
				creature.perform(&"hurt", Preferences.animation_speed())
		OutcomeKind.HEALED:
			_float("ui.health", "+%d" % outcome.amount, "safe")
		OutcomeKind.ATTACK, OutcomeKind.BLOCK, OutcomeKind.GOLD:
			_float("shard.%s" % outcome.kind, "+%d" % outcome.amount, "gain")
		OutcomeKind.MULTIPLIED:
			_float("shard.attack", "%d%%" % outcome.amount, "gain")
		OutcomeKind.STATUS:
			float_icon(outcome.subject)


func _float(icon: String, words: String, tone: String) -> void:
	var floater: Floater = floater_scene.instantiate() as Floater
	for other: Node in creature.get_parent().get_children():
		if other is Floater:
			(other as Floater).make_room()
	creature.add_sibling(floater)
	floater.rise(icon, words, tone, creature.height())


func _embody(kind: String) -> void:
	creature.kind = kind
	_head.position.y = -creature.height()
	_sparks.position.y = -creature.height() / 2.0
	# A boss gets more of the stage than its brood.
	size_flags_stretch_ratio = creature.height()


func _intent_text(view: FighterView) -> String:
	if view.blows.is_empty():
		return view.intent.title
	if view.blows.count(view.blows[0]) == view.blows.size() and view.blows.size() > 1:
		return "%d×%d" % [view.blows[0], view.blows.size()]
	return "+".join(Array(view.blows).map(str))
