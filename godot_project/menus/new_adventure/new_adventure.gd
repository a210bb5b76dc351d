class_name NewAdventure
extends Modal
## Chooses how an adventure starts.

signal chosen(departure: Departure)

## Letters that are hard to mistake for one another.
const SEED_LETTERS: String = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"
const SEED_LENGTH: int = 8

@export var card_scene: PackedScene
@export var keyboard_scene: PackedScene

var adventure: Adventure

var _choice: ButtonGroup = ButtonGroup.new()
var _abyss_step: int = 0

@onready var _explorers: HBoxContainer = %Explorers
@onready var _calling: Label = %Calling
@onready var _quirk: Label = %Quirk
@onready var _details: KeywordText = %Details
@onready var _name: LineEdit = %Name
@onready var _seed: LineEdit = %Seed
@onready var _seed_keys: Button = %SeedKeys
@onready var _daily: Button = %Daily
@onready var _abyss: Button = %Abyss
@onready var _assist: Button = %Assist
@onready var _explanation: Label = %Explanation
@onready var _begin: Button = %Begin


## A departure with the player's settings.
static func departure_of(kind: String, seed_text: String) -> Departure:
	var departure: Departure = Departure.new()
	departure.kind = kind
	departure.seed = seed_text
	departure.guess_free = Preferences.settings.guess_free
	departure.unlimited_hints = Preferences.settings.unlimited_hints
	return departure


static func fresh_seed() -> String:
	var letters: String = ""
	for _letter: int in SEED_LENGTH:
		letters += SEED_LETTERS[randi() % SEED_LETTERS.length()]
	return letters


func _ready() -> void:
	super()
	if adventure == null:
		adventure = Adventure.sample("veteran")
	var explorers: Array[ExplorerView] = adventure.explorers()
	Rows.fit(_explorers, card_scene, explorers.size())
	for index: int in explorers.size():
		var card: ExplorerCard = _explorers.get_child(index) as ExplorerCard
		card.button_group = _choice
		card.button_pressed = index == 0
		card.show_explorer(explorers[index])
		for looked_at: Signal in [card.mouse_entered, card.focus_entered]:
			looked_at.connect(_describe.bind(card))
		for left: Signal in [card.mouse_exited, card.focus_exited]:
			left.connect(_describe_chosen)
	_name.text = adventure.profile().name
	Tips.attach(_assist, [Tip.new("", "", adventure.assist_text())])
	_show()


func focus_first() -> void:
	Focus.give(_begin)


func _kind() -> String:
	if _daily.button_pressed:
		return AdventureKind.DAILY
	return AdventureKind.FRESH if _seed.text.is_empty() else AdventureKind.SEEDED


func _show() -> void:
	var kind: String = _kind()
	var terms: Departure = departure_of(kind, "")
	for child: Node in _explorers.get_children():
		var card: ExplorerCard = child as ExplorerCard
		card.show_terms(0, card.explorer.obstacle if terms.plays_on_profile() else "")
	if _choice.get_pressed_button().disabled:
		(_explorers.get_child(0) as Button).button_pressed = true
	_describe_chosen()
	_seed.editable = kind != AdventureKind.DAILY
	_seed_keys.disabled = kind == AdventureKind.DAILY
	_assist.disabled = not terms.plays_on_profile()
	_abyss.visible = adventure.profile().abyss > 0 and terms.takes_abyss()
	_abyss.text = tr(&"new.abyss").format({"step": _abyss_step})
	Tips.attach(_abyss, [Tip.new("", "", adventure.abyss_text(maxi(_abyss_step, 1)))])
	_explanation.text = tr("new.%s" % kind)
	_explanation.add_theme_color_override(&"font_color", Art.colour("quiet"))


func _describe(card: ExplorerCard) -> void:
	_calling.text = card.explorer.title
	_quirk.text = card.explorer.quirk
	_quirk.visible = not _quirk.text.is_empty()
	_details.words = card.details()


func _describe_chosen() -> void:
	_describe(_choice.get_pressed_button() as ExplorerCard)


func _departure() -> Departure:
	var seeds: Dictionary[String, String] = {
		AdventureKind.FRESH: fresh_seed(),
		AdventureKind.SEEDED: _seed.text,
		AdventureKind.DAILY: Time.get_date_string_from_system(true)
	}
	var departure: Departure = departure_of(_kind(), seeds[_kind()])
	departure.explorer = (_choice.get_pressed_button() as ExplorerCard).explorer.id
	departure.name = _name.text
	departure.abyss = _abyss_step
	departure.assist = _assist.button_pressed
	return departure


func _open_keyboard(field: NodePath) -> void:
	var keyboard: ScreenKeyboard = keyboard_scene.instantiate() as ScreenKeyboard
	keyboard.field = get_node(field) as LineEdit
	keyboard.open_over(self)


func _on_begin_pressed() -> void:
	var departure: Departure = _departure()
	var obstacle: String = adventure.obstacle_to(departure)
	if obstacle.is_empty():
		close()
		chosen.emit(departure)
	else:
		Sound.play(&"refuse")
		_explanation.text = obstacle
		_explanation.add_theme_color_override(&"font_color", Art.colour("harm"))


func _on_abyss_pressed() -> void:
	_abyss_step = (_abyss_step + 1) % (adventure.profile().abyss + 1)
	_show()


func _on_seed_text_changed(_text: String) -> void:
	_show()


func _on_text_submitted(_text: String) -> void:
	Focus.give(_begin)
