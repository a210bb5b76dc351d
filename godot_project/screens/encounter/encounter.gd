class_name EncounterScreen
extends Screen
## An event, a mechanism or the stone door: a scene, its choices, and then what came of it.

@export var choice_scene: PackedScene
@export var badge_scene: PackedScene
@export var gain_scene: PackedScene
## Behind an event that comes at the camp.
@export var camp_scenery: Texture2D
## More choices than this stand in two columns.
@export var single_column_limit: int = 4
## The width of the text and the choices: in one column, in two, and while the text is large.
@export var sheet_width: float = 680.0
@export var wide_sheet_width: float = 780.0
@export var large_sheet_width: float = 980.0
## With more changes than this, their rules are left to their tooltips.
@export var changes_at_length: int = 4

@onready var choices: GridContainer = %Choices
@onready var diorama: Diorama = %Diorama
@onready var gate: InputGate = $Gate
@onready var _room: Room = %Room
@onready var _top_bar: TopBar = %TopBar
@onready var _sheet: Control = %Sheet
@onready var _title: Label = %Title
@onready var _text: Label = %Text
@onready var _gains: Control = %Gains
@onready var _voice: Control = %Voice
@onready var _speech: Speech = %Speech
@onready var _keepsakes: HFlowContainer = %Keepsakes
@onready var _caption: BagCaption = %BagCaption
@onready var _overflow: OverflowNote = %OverflowNote


func refresh() -> void:
	var view: AdventureView = adventure.view()
	var encounter: EncounterView = view.encounter
	if encounter == null:
		return
	_room.show_scenery(camp_scenery if encounter.at_camp else Art.biome(view.biome).backdrop)
	diorama.show_explorer(view.explorer)
	diorama.show_picture(encounter.thing.icon)
	if not encounter.site.is_empty():
		diorama.show_site(encounter.site)
	_speech.show_view(view)
	_voice.visible = not TextSize.is_large()
	_top_bar.show_view(view)
	_overflow.show_bag_of(adventure)
	_caption.show_view(view)
	Badge.fill(_keepsakes, badge_scene, view.keepsakes)
	_keepsakes.visible = not view.keepsakes.is_empty()
	_title.text = encounter.thing.title
	_text.text = encounter.story
	_show_changes(encounter.changes)
	_show_choices(encounter.choices)
	_meet(encounter.thing.icon.get_slice(".", 0))


func focus_first() -> void:
	Focus.first_in(choices)


func _show_changes(changes: Array[StakeView]) -> void:
	Rows.fit(_gains, gain_scene, changes.size())
	_gains.visible = not changes.is_empty()
	for gain: Gain in _gains.get_children():
		gain.show_stake(changes[gain.get_index()], changes.size() <= changes_at_length)


func _show_choices(views: Array[ChoiceView]) -> void:
	var large: bool = TextSize.is_large()
	var many: bool = views.size() > single_column_limit or large and views.size() > 1
	choices.columns = 2 if many else 1
	var width: float = wide_sheet_width if many else sheet_width
	_sheet.custom_minimum_size.x = large_sheet_width if large else width
	Rows.fit(choices, choice_scene, views.size())
	for choice: Choice in choices.get_children():
		choice.show_view(views[choice.get_index()], many)


func _choose(choice: Choice) -> void:
	var reply: Reply = adventure.choose(choice.get_index())
	var encounter: EncounterView = adventure.view().encounter
	if encounter == null or not reply.ok:
		_leave_by(reply)
		return
	var failed: bool = encounter.outcome == ChoiceResult.FAILURE
	Sound.play(&"backlash" if failed else &"boon")
	gate.blink()
	refresh()
	focus_first()
	Pop.play(diorama.picture, 1.12, 0.4)
	if failed:
		diorama.explorer.perform(&"hurt")
	elif encounter.changes.any(func(change: StakeView) -> bool: return not change.harmful):
		diorama.explorer.perform(&"cheer")


func _on_choices_child_entered_tree(node: Node) -> void:
	(node as Choice).pressed.connect(_choose.bind(node))
