class_name NewAdventure
extends Modal
## Chooses how an adventure starts.

signal chosen(departure: Departure)

## Letters that are hard to mistake for one another.
const SEED_LETTERS: String = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"
const SEED_LENGTH: int = 8

@export var card_scene: PackedScene
@export var keyboard_scene: PackedScene
@export var challenges_scene: PackedScene
@export var mark_scene: PackedScene

var adventure: Adventure

var _choice: ButtonGroup = ButtonGroup.new()
## The id of each option of the kits.
var _kit_ids: PackedStringArray = [""]
var _challenge: Entry

@onready var _explorers: HBoxContainer = %Explorers
@onready var _calling: Label = %Calling
@onready var _quirk: Label = %Quirk
@onready var _details: KeywordText = %Details
@onready var _name: LineEdit = %Name
@onready var _seed: LineEdit = %Seed
@onready var _seed_keys: Button = %SeedKeys
@onready var _daily: Button = %Daily
@onready var _challenges: Button = %Challenges
@onready var _terms: Control = %Terms
@onready var _kits: OptionStrip = %Kits
@onready var _challenge_terms: OptionStrip = %Challenge
@onready var _abyss: OptionStrip = %Abyss
@onready var _ahead: Control = %Ahead
@onready var _marks: Control = %Marks
@onready var _assist: Button = %Assist
@onready var _explanation: Label = %Explanation
@onready var _begin: Button = %Begin


## A departure with the player's settings.
static func departure_of(kind: String, seed_text: String) -> Departure:
	var departure: Departure = Departure.new()
	departure.kind = kind
	departure.seed = seed_text
	return completed(departure)


## Adds the player's settings. The Deep is always offered, since the last stairs ask about it.
static func completed(departure: Departure) -> Departure:
	departure.deep = true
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
	var last: Departure = adventure.again("")
	if last == null:
		last = Departure.new()
	var explorers: Array[ExplorerView] = adventure.explorers()
	Rows.fit(_explorers, card_scene, explorers.size())
	for index: int in explorers.size():
		var card: ExplorerCard = _explorers.get_child(index) as ExplorerCard
		card.button_group = _choice
		card.button_pressed = index == 0 or explorers[index].id == last.explorer
		card.show_explorer(explorers[index])
		for looked_at: Signal in [card.mouse_entered, card.focus_entered]:
			looked_at.connect(_describe.bind(card))
		for left: Signal in [card.mouse_exited, card.focus_exited]:
			left.connect(_describe_chosen)
	_offer_kits(last.kit)
	_offer_abyss(last.abyss)
	_challenges.visible = adventure.home().challenges().any(_is_open)
	_challenge_terms.options.hide()
	_hint_at_what_is_closed()
	_name.text = adventure.profile().name
	Tips.attach(_assist, [Tip.new("", "", adventure.assist_text())])
	_show()


func focus_first() -> void:
	Focus.give(_begin)


func _is_open(challenge: Entry) -> bool:
	return challenge.obstacle.is_empty()


func _offer_kits(wanted: String) -> void:
	_kits.add_option(Tip.new("ui.kit", tr(&"new.no_kit"), tr(&"new.no_kit_text")), "–")
	for kit: Entry in adventure.home().kits():
		# The first line only says that it is a kit.
		var rules: String = "\n".join(kit.thing.gist.split("\n").slice(1))
		var tip: Tip = Tip.new(kit.thing.icon, kit.thing.title, rules)
		# Its tooltip brings the definitions of what it holds.
		Tips.attach(_kits.add_option(tip), [tip])
		_kit_ids.append(kit.id)
	_kits.choose(_kit_ids.find(wanted))


func _offer_abyss(wanted: int) -> void:
	_abyss.add_option(Tip.new("ui.abyss", tr(&"new.no_abyss"), adventure.abyss_text(0)), "–")
	for step: int in range(1, adventure.profile().abyss + 1):
		var added: Thing = adventure.abyss_step(step)
		var title: String = tr(&"new.abyss_adds").format({"name": added.title})
		var whole: Tip = Tip.new(added.icon, tr(&"new.abyss_whole"), adventure.abyss_text(step))
		Tips.attach(_abyss.add_option(Tip.new(added.icon, title, added.gist), str(step)), [whole])
	_abyss.choose(wanted)


func _hint_at_what_is_closed() -> void:
	var ahead: PackedStringArray = []
	if _kit_ids.size() == 1:
		ahead.append(tr(&"new.ahead_kits"))
	if not _challenges.visible:
		ahead.append(tr(&"new.ahead_challenges"))
	if adventure.profile().abyss == 0:
		ahead.append(tr(&"new.ahead_abyss"))
	_ahead.visible = not ahead.is_empty()
	(_ahead.get_node(^"Text") as Label).text = tr(&"new.ahead").format(
		{"things": " · ".join(ahead)}
	)


func _kind() -> String:
	if _daily.button_pressed:
		return AdventureKind.DAILY
	var is_fresh: bool = _seed.text.is_empty() and _challenge == null
	return AdventureKind.FRESH if is_fresh else AdventureKind.SEEDED


func _show() -> void:
	var kind: String = _kind()
	var terms: Departure = departure_of(kind, "")
	_show_explorers(terms.plays_on_profile())
	_seed.editable = kind != AdventureKind.DAILY
	_seed_keys.disabled = kind == AdventureKind.DAILY
	_assist.disabled = not terms.plays_on_profile()
	_challenges.set_pressed_no_signal(_challenge != null)
	_challenge_terms.visible = _challenge != null
	if _challenge != null:
		var thing: Thing = _challenge.thing
		_challenge_terms.describe(
			Tip.new(thing.icon, thing.title, ChallengesMenu.rules_of(_challenge))
		)
	_kits.visible = _kit_ids.size() > 1 and terms.plays_on_profile()
	_abyss.visible = adventure.profile().abyss > 0 and terms.takes_abyss()
	_terms.visible = _kits.visible or _abyss.visible or _challenge_terms.visible
	_show_marks()


func _show_explorers(heeds_locks: bool) -> void:
	var only: String = "" if _challenge == null else adventure.explorer_for(_challenge.id)
	for card: ExplorerCard in _explorers.get_children():
		card.show_terms(0, card.explorer.obstacle if heeds_locks else "")
		if card.explorer.id == only:
			card.button_pressed = true
		elif not only.is_empty():
			card.disabled = true
		card.show_benched(card.disabled)
	if _choice.get_pressed_button().disabled:
		(_explorers.get_child(0) as Button).button_pressed = true
	_describe_chosen()


## The aids' mark needs no sentence.
func _show_marks() -> void:
	var marks: Array[Thing] = adventure.marks_for(_departure())
	NameTag.fill(_marks, mark_scene, marks)
	var lines: PackedStringArray = [tr("new.%s" % ("challenge" if _challenge else _kind()))]
	for mark: Thing in marks:
		if mark.icon != "ui.assist":
			lines.append(mark.text)
	_explanation.text = "\n".join(lines)
	Art.tint(_explanation, "quiet")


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
		AdventureKind.SEEDED: _seed.text if _seed.text else fresh_seed(),
		AdventureKind.DAILY: Time.get_date_string_from_system(true)
	}
	var departure: Departure = departure_of(_kind(), seeds[_kind()])
	departure.explorer = (_choice.get_pressed_button() as ExplorerCard).explorer.id
	departure.name = _name.text
	departure.abyss = _abyss.chosen
	departure.kit = _kit_ids[_kits.chosen]
	departure.challenge = "" if _challenge == null else _challenge.id
	departure.assist = _assist.button_pressed
	return departure


## A pad cannot type, so its A on a field opens the keyboard.
func _on_field_input(event: InputEvent, field: NodePath) -> void:
	if event is InputEventJoypadButton and event.is_action_pressed(&"ui_accept"):
		accept_event()
		_open_keyboard(field)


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
		Art.tint(_explanation, "harm")


func _on_challenges_pressed() -> void:
	_challenges.set_pressed_no_signal(_challenge != null)
	var menu: ChallengesMenu = challenges_scene.instantiate() as ChallengesMenu
	menu.adventure = adventure
	menu.current = "" if _challenge == null else _challenge.id
	menu.chosen.connect(_take_challenge)
	menu.open_over(self)


func _take_challenge(challenge: Entry) -> void:
	_challenge = challenge
	_daily.button_pressed = false
	_show()
	Focus.give(_begin)


func _on_daily_pressed() -> void:
	_challenge = null
	_show()


func _on_seed_text_changed(_text: String) -> void:
	_show()


func _on_text_submitted(_text: String) -> void:
	Focus.give(_begin)
