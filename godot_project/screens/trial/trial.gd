class_name TrialScreen
extends Screen
## One trial on the real battle screen, with its goal, its idea on request, and a retry at any time.

signal trial_requested(id: String)

@export var battle_scene: PackedScene
@export var idea_scene: PackedScene
@export var result_scene: PackedScene
@export var badge_scene: PackedScene
## The nodes of the battle screen that only an adventure has a use for.
@export var hidden_parts: PackedStringArray = PackedStringArray()
## The one-time tips that would mislead here.
@export var skipped_topics: PackedStringArray = PackedStringArray()

## Set before the screen enters the tree. Left empty, it is the first trial.
var trial_id: String = ""
## It comes before a battle, and leads back to it.
var is_introduction: bool = false
var battle_screen: BattleScreen
var idea: TrialIdea

var _trials: Trials
var _trial: TrialView

@onready var _host: Control = %Host
@onready var _spotlight: Spotlight = $Spotlight
@onready var _picture: Icon = %Picture
@onready var _title: Label = %Title
@onready var _goal: Label = %Goal
@onready var _relics: RelicShelf = %Relics
@onready var _retry: Button = %Retry


## A trial has no hints and no refresh, so their buttons are free. This comes before the battle.
func _shortcut_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"refresh"):
		accept_event()
		retry()
	elif event.is_action_pressed(&"hint"):
		accept_event()
		idea.button_pressed = not idea.button_pressed


func refresh() -> void:
	for trial: TrialView in _trials.list():
		if trial.id == trial_id:
			_trial = trial
	_picture.key = _trial.icon
	var heading: String = tr(&"introduction.heading" if is_introduction else &"trial.heading")
	_title.text = heading.format({"number": _trial.number, "title": _trial.title})
	_goal.text = _trial.goal
	_retry.text = Bindings.prompt(&"trial.retry")
	idea.show_idea(_trial.idea)
	Badge.fill(_relics, badge_scene, battle_screen.adventure.view().relics)
	_relics.visible = _relics.get_child_count() > 0


func focus_first() -> void:
	battle_screen.focus_first()


func is_at_rest() -> bool:
	return battle_screen.is_at_rest()


func retry() -> void:
	var asked: bool = idea.button_pressed
	_begin()
	idea.button_pressed = asked
	refresh()


func _open() -> void:
	_trials = Trials.of(adventure)
	if trial_id.is_empty():
		trial_id = _trials.list()[0].id
	Device.changed.connect(refresh)
	_begin()
	if is_introduction:
		idea.button_pressed = true
		_announce.call_deferred()


func _announce() -> void:
	Dialog.tell(self, &"introduction.title", tr(&"introduction.text")).show_picture(_trial.icon)


func _request_menu() -> void:
	finished.emit()


func _begin() -> void:
	for old: Node in _host.get_children():
		(old as Control).hide()
		old.process_mode = Node.PROCESS_MODE_DISABLED
		old.queue_free()
	_spotlight.subjects.clear()
	battle_screen = battle_scene.instantiate() as BattleScreen
	battle_screen.adventure = _trials.begin(trial_id)
	battle_screen.music = music
	battle_screen.silent = true
	battle_screen.acted.connect(_on_acted)
	battle_screen.topic_met.connect(_on_topic_met)
	battle_screen.menu_requested.connect(_request_menu)
	_host.add_child(battle_screen)
	for part: String in hidden_parts:
		(battle_screen.find_child(part, true, false) as Control).hide()
	idea = idea_scene.instantiate() as TrialIdea
	battle_screen.bag.add_sibling(idea)
	battle_screen.end_button.tells_of_rap = false
	# Most quirks are about later rounds, and the forecast has those that matter in this one.
	battle_screen.chamber.narrator.quirk_ap = 0
	battle_screen.refresh()


func _on_topic_met(topic: String) -> void:
	if topic not in skipped_topics:
		_meet(topic)


func _on_acted(verb: StringName) -> void:
	var result: TrialResultView = Trials.result(battle_screen.adventure)
	if verb != &"settle" or result == null:
		return
	if result.guess != BoardGrid.NOWHERE:
		_spotlight.subjects.append(battle_screen.chamber.grid.tile_at(result.guess))
	_spotlight.queue_redraw()
	# A post-mortem stays, but there is no next round to replace the clash's line.
	if battle_screen.chamber.message.text.text == tr(&"message.clash"):
		battle_screen.chamber.message.say(_trial.goal)
	# The card would freeze the last blow in mid-air.
	battle_screen.process_mode = Node.PROCESS_MODE_ALWAYS
	battle_screen.propagate_call(&"set_process_unhandled_input", [false])
	var next: String = "" if is_introduction else _trials.after(trial_id)
	var card: TrialResultCard = result_scene.instantiate() as TrialResultCard
	card.retry_requested.connect(retry)
	card.next_requested.connect(trial_requested.emit.bind(next))
	card.list_requested.connect(finished.emit)
	card.open_over(self)
	card.show_result(result, _trial, not next.is_empty())
	if is_introduction:
		card.lead_to_battle()
