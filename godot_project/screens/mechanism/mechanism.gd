class_name MechanismScreen
extends Screen
## A mechanism that is a puzzle: its contraption, the clues found, and the ways round it.

## By [member NoteView.kind].
@export var contraptions: Dictionary[String, PackedScene] = {}
@export var choice_scene: PackedScene
@export var badge_scene: PackedScene
## Of the button that tries a setting, until there is one.
@export var unset_tint: Color = Color(0.7, 0.7, 0.7)

var contraption: Contraption

@onready var choices: HBoxContainer = %Choices
@onready var commit: Choice = %Commit
@onready var gate: InputGate = $Gate
@onready var _backdrop: Backdrop = $Backdrop
@onready var _top_bar: TopBar = %TopBar
@onready var _room: MechanismRoom = %Room
@onready var _title: Label = %Title
@onready var _story: Label = %Story
@onready var _how: Label = %How
@onready var _gains: HBoxContainer = %Gains
@onready var _side: Control = %Side
@onready var _side_width: float = _side.custom_minimum_size.x
@onready var _clues: VBoxContainer = %Clues
@onready var _odds: Label = %Odds


func refresh() -> void:
	var view: AdventureView = adventure.view()
	if view.encounter == null or view.encounter.puzzle == null or contraption.is_playing:
		return
	var encounter: EncounterView = view.encounter
	var puzzle: PuzzleView = encounter.puzzle
	_backdrop.show_biome(Art.biome(view.biome))
	_room.show_biome(Art.biome(view.biome))
	_top_bar.show_view(view)
	_title.text = encounter.thing.title
	_side.custom_minimum_size.x = _side_width * TextSize.growth()
	ClueCard.fill(_clues, puzzle.note, TextSize.is_large())
	contraption.show_puzzle(puzzle, view.face)
	Badge.fill(_gains, badge_scene, encounter.gains)
	Rows.fit(choices, choice_scene, encounter.choices.size())
	for index: int in encounter.choices.size():
		var choice: Choice = choices.get_child(index)
		choice.show_view(encounter.choices[index], true)
		choice.size_flags_stretch_ratio = 1.0 if encounter.choices[index].stakes.is_empty() else 1.9
	if encounter.outcome.is_empty():
		_show_task(encounter)
	else:
		_show_result(encounter)


func focus_first() -> void:
	Focus.first_in(contraption as Control if commit.visible else choices as Control)


func _open() -> void:
	var kind: String = adventure.view().encounter.puzzle.note.kind
	contraption = contraptions[kind].instantiate() as Contraption
	contraption.changed.connect(_show_commit)
	_room.stand(contraption)


func _show_task(encounter: EncounterView) -> void:
	_story.text = encounter.thing.text.replace("\n", " ")
	_story.visible = not TextSize.is_large()
	_how.text = encounter.puzzle.how
	_odds.text = encounter.puzzle.odds
	Art.tint(_odds, "harm" if encounter.puzzle.note.clues[1].statements.is_empty() else "safe")
	_show_commit()
	_meet("mechanism")


func _show_commit() -> void:
	var puzzle: PuzzleView = contraption.puzzle
	commit.show_view(puzzle.commit, true)
	commit.disabled = not puzzle.takes(contraption.setting)
	commit.modulate = unset_tint if commit.disabled else Color.WHITE


func _show_result(encounter: EncounterView) -> void:
	_story.hide()
	commit.hide()
	choices.size_flags_horizontal = SIZE_EXPAND | SIZE_SHRINK_END
	choices.custom_minimum_size.x = _side.custom_minimum_size.x
	_how.text = encounter.thing.text
	_odds.text = encounter.puzzle.slip
	_odds.visible = not _odds.text.is_empty()
	Art.tint(_odds, "harm")
	contraption.show_outcome(encounter.outcome == ChoiceResult.SUCCESS)


func _answer() -> void:
	_play(adventure.answer(contraption.setting))


func _choose(choice: Choice) -> void:
	_play(adventure.choose(choice.get_index()))


func _play(reply: Reply) -> void:
	var encounter: EncounterView = adventure.view().encounter
	if encounter == null or not reply.ok:
		_leave_by(reply)
		return
	gate.close()
	var was_tried: bool = not encounter.puzzle.tried.is_empty()
	contraption.play(encounter.outcome == ChoiceResult.SUCCESS, was_tried).tween_callback(_settle)


func _settle() -> void:
	gate.open()
	gate.blink()
	refresh()
	focus_first()
	Pop.play(_gains)


func _on_choices_child_entered_tree(node: Node) -> void:
	(node as Choice).pressed.connect(_choose.bind(node))
