class_name Stage
extends PanelContainer
## The fight: the explorer, the enemies and what they intend.

signal enemy_pressed(number: int)

@export var fighter_scene: PackedScene
@export var reaction_scene: PackedScene
## Enrage is announced this many rounds ahead.
@export var enrage_notice: int = 2

var _by_number: Dictionary[int, Fighter] = {}

@onready var enemies: HBoxContainer = %Enemies
@onready var _explorer: Fighter = %Explorer
@onready var _scenery: TextureRect = %Scenery
@onready var _initiative: Counter = %Initiative
@onready var _enrage: Counter = %Enrage
@onready var _enrage_chip: Control = %EnrageChip
@onready var _chips: Control = %Chips
@onready var _banner: Banner = %Banner
@onready var _player: AnimationPlayer = $AnimationPlayer


func show_biome(biome: Biome) -> void:
	_scenery.texture = biome.backdrop


func show_view(view: BattleView, forecast: ForecastView) -> void:
	_explorer.show_view(view.explorer, forecast.health)
	var standing: Array[int] = []
	for enemy: FighterView in view.enemies:
		standing.append(enemy.number)
		fighter(enemy.number).show_view(enemy, forecast.enemy_health[enemy.number])
		fighter(enemy.number).aim.visible = enemy.targeted and view.enemies.size() > 1
	for number: int in _by_number.keys():
		if number not in standing:
			_remove(number)
	var order: StringName = &"stage.you_first" if view.explorer_first else &"stage.enemies_first"
	_initiative.show_value(tr(order), "gain" if view.explorer_first else "harm")
	_initiative.tooltip_text = "stage.dark_tip" if view.dark else "stage.initiative_tip"
	_enrage_chip.visible = view.round + enrage_notice >= view.enrage_round
	var enrage: StringName = &"stage.enraged" if view.enrage > 0 else &"stage.enrage_soon"
	var facts: Dictionary = {"amount": view.enrage, "round": view.enrage_round}
	_enrage.show_value(tr(enrage).format(facts), "harm")


## By [member FighterView.number]. An enemy that is not on the stage yet walks on.
func fighter(number: int) -> Fighter:
	if number < 0:
		return _explorer
	if not _by_number.has(number):
		_by_number[number] = fighter_scene.instantiate() as Fighter
		_by_number[number].pressed.connect(enemy_pressed.emit.bind(number))
		enemies.add_child(_by_number[number])
	return _by_number[number]


## The bars stop showing what was foreseen, as it is about to happen.
func forget_forecast() -> void:
	for each: Fighter in _by_number.values() + [_explorer]:
		each.forget_forecast()


## Without `flourish`, only the lasting result is shown.
func show_outcome(outcome: OutcomeView, flourish: bool) -> void:
	if outcome.kind == OutcomeKind.SUMMONED:
		for number: int in _by_number.keys():
			if _by_number[number].has_fallen():
				_remove(number)
	fighter(outcome.who).show_outcome(outcome, flourish)
	if (
		flourish
		and Preferences.lively()
		and outcome.kind == OutcomeKind.HURT
		and outcome.amount > 0
	):
		Animations.replace(_player, &"wound" if outcome.who < 0 else &"impact")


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
	_banner.announce(words, "harm" if lost else "gain", not lost)
	for enemy: Fighter in _by_number.values():
		enemy.stand_down()
	if not lost:
		_explorer.creature.perform(&"cheer")


func _remove(number: int) -> void:
	enemies.remove_child(_by_number[number])
	_by_number[number].queue_free()
	_by_number.erase(number)
