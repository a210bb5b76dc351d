class_name EncounterScreen
extends Screen
## An event, a mechanism or the stone door: a scene, its choices, and then what came of it.

@export var choice_scene: PackedScene
@export var badge_scene: PackedScene
## More choices than this stand in two columns.
@export var single_column_limit: int = 4

@onready var choices: GridContainer = %Choices
@onready var gate: InputGate = $Gate
@onready var _backdrop: Backdrop = $Backdrop
@onready var _top_bar: TopBar = %TopBar
@onready var _scenery: TextureRect = %Scenery
@onready var _picture: Icon = %Picture
@onready var _title: Label = %Title
@onready var _text: Label = %Text
@onready var _gains: HBoxContainer = %Gains
@onready var _keepsakes: HFlowContainer = %Keepsakes
@onready var _overflow: OverflowNote = %OverflowNote


func refresh() -> void:
	var view: AdventureView = adventure.view()
	var encounter: EncounterView = view.encounter
	if encounter == null:
		return
	_backdrop.show_biome(Art.biome(view.biome))
	_scenery.texture = Art.biome(view.biome).backdrop
	_top_bar.show_view(view)
	_overflow.show_bag_of(adventure)
	Badge.fill(_keepsakes, badge_scene, view.keepsakes)
	Badge.fill(_gains, badge_scene, encounter.gains)
	_picture.key = encounter.thing.icon
	_title.text = encounter.thing.title
	_text.text = encounter.thing.text
	choices.columns = 1 if encounter.choices.size() <= single_column_limit else 2
	Rows.fit(choices, choice_scene, encounter.choices.size())
	for index: int in encounter.choices.size():
		var choice: ChoiceView = encounter.choices[index]
		(choices.get_child(index) as Choice).show_choice(choice.title, choice.text, choice.obstacle)
	topic_met.emit(encounter.thing.icon.get_slice(".", 0))


func focus_first() -> void:
	Focus.first_in(choices)


func _choose(choice: Choice) -> void:
	var reply: Reply = adventure.choose(choice.get_index())
	var encounter: EncounterView = adventure.view().encounter
	if encounter == null or not reply.ok:
		_leave_by(reply)
		return
	Sound.play(&"backlash" if encounter.outcome == ChoiceResult.FAILURE else &"boon")
	gate.blink()
	refresh()
	focus_first()
	Pop.play(_picture, 1.12, 0.4)


func _on_choices_child_entered_tree(node: Node) -> void:
	(node as Choice).pressed.connect(_choose.bind(node))
