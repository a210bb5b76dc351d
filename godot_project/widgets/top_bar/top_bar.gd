class_name TopBar
extends PanelContainer
## Where the explorer is, and what lasts from fight to fight.

signal menu_pressed
signal sheet_pressed

@export var badge_scene: PackedScene
@export var term_scene: PackedScene
## With more relics and knacks than these, the level's name gives way, and then its number. Larger
## text lowers both.
@export var relics_beside_title: int = 11
@export var relics_beside_place: int = 19
## The badges that knacks may take: among few relics, and among many. Large text leaves them one.
@export var most_knacks: int = 8
@export var least_knacks: int = 3

var _about_explorer: Array[Tip] = []

@onready var _explorer: Badge = %Explorer
@onready var _knacks: KnackShelf = %Knacks
@onready var _title: Label = %Title
@onready var _place: Label = %Place
@onready var _terms: Control = %Terms
@onready var _relics: RelicShelf = %Relics
@onready var _notebook: NotebookButton = %Notebook
@onready var _health: Counter = %Health
@onready var _torch: Counter = %Torch
@onready var _gold: Counter = %Gold


## The challenge and the Abyss step, where they apply.
static func terms_of(view: AdventureView) -> Array[Thing]:
	var terms: Array[Thing] = []
	if view.challenge != null:
		terms.append(view.challenge)
	for thing: Thing in view.standing:
		if thing.icon == "ui.abyss":
			terms.append(thing)
	return terms


## The floor, its name and the terms, in one line.
static func whereabouts(view: AdventureView) -> String:
	var parts: PackedStringArray = [TranslationServer.translate(&"top.level"), view.biome_title]
	if view.deep_level > 0:
		parts.insert(1, TranslationServer.translate(&"top.deep"))
	for term: Thing in terms_of(view):
		parts.append(term.title)
	return " · ".join(parts).format({"level": view.level, "deep": view.deep_level})


func _ready() -> void:
	Device.changed.connect(_explain_explorer)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"sheet"):
		accept_event()
		sheet_pressed.emit()


## `round_number` is 0 outside a battle.
func show_view(view: AdventureView, round_number: int = 0) -> void:
	_title.text = view.biome_title
	var place: StringName = &"top.round" if round_number > 0 else &"top.level"
	if view.deep_level > 0:
		place = &"top.deep_round" if round_number > 0 else &"top.deep"
	var facts: Dictionary = {"level": view.level, "deep": view.deep_level, "round": round_number}
	_place.text = tr(place).format(facts)
	Badge.fill(_terms, term_scene, terms_of(view))
	_terms.visible = _terms.get_child_count() > 0
	_explorer.picture.key = view.face
	_explorer.accessibility_name = view.name
	var remark: Tip = Tip.new(view.face, view.name, view.remark)
	_about_explorer = [remark, Tip.new("", "", view.standing_text)]
	_explain_explorer()
	var crowd: float = view.relics.size() * TextSize.growth()
	crowd += _terms.get_child_count()
	var least: int = 1 if TextSize.is_large() else least_knacks
	_knacks.show_knacks(view.knacks, clampi(int(relics_beside_place - crowd), least, most_knacks))
	crowd += _knacks.get_child_count()
	_title.visible = crowd <= relics_beside_title
	_place.visible = crowd <= relics_beside_place
	Badge.fill(_relics, badge_scene, view.relics)
	_notebook.show_view(view, round_number > 0)
	show_health(view.health, view.max_health)
	_torch.show_value(str(view.torch), "harm" if view.torch_is_out else "plain")
	_gold.show_value(str(view.gold))


func show_health(health: int, max_health: int) -> void:
	_health.show_value("%d / %d" % [health, max_health])


## The badge of the held relic, or of the knack, with this picture; null if there is none.
func relic(icon: String) -> Badge:
	for badge: Badge in _relics.get_children():
		if badge.picture.key == icon:
			return badge
	return _knacks.badge_of(icon)


## Bounces the relic or the knack with this picture, if there is one.
func flash_relic(icon: String) -> void:
	if relic(icon) != null:
		Pop.play(relic(icon), 1.8, 0.45)


func _on_explorer_pressed() -> void:
	sheet_pressed.emit()


func _on_menu_pressed() -> void:
	menu_pressed.emit()


func _explain_explorer() -> void:
	var tips: Array[Tip] = _about_explorer.duplicate()
	tips.append(Tip.new("ui.sheet", Bindings.prompt(&"top.sheet"), ""))
	Tips.attach(_explorer, tips)
