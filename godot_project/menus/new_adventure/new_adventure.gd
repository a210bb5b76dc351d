class_name NewAdventure
extends Modal
## Chooses how an adventure starts.

signal chosen(explorer: String, seed_text: String)

## Letters that are hard to mistake for one another.
const SEED_LETTERS: String = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"
const SEED_LENGTH: int = 8

@export var card_scene: PackedScene

var adventure: Adventure

var _choice: ButtonGroup = ButtonGroup.new()

@onready var _explorers: HBoxContainer = %Explorers
@onready var _seed: LineEdit = %Seed
@onready var _begin: Button = %Begin


func _ready() -> void:
	super()
	if adventure == null:
		adventure = Adventure.sample("map")
	var explorers: Array[ExplorerView] = adventure.explorers()
	Rows.fit(_explorers, card_scene, explorers.size())
	for index: int in explorers.size():
		var card: ExplorerCard = _explorers.get_child(index) as ExplorerCard
		card.button_group = _choice
		card.button_pressed = index == 0
		card.show_explorer(explorers[index])


func focus_first() -> void:
	Focus.give(_begin)


func _on_begin_pressed() -> void:
	close()
	var card: ExplorerCard = _choice.get_pressed_button() as ExplorerCard
	chosen.emit(card.explorer.id, _seed.text if not _seed.text.is_empty() else _fresh_seed())


func _on_seed_text_submitted(_text: String) -> void:
	_on_begin_pressed()


func _fresh_seed() -> String:
	var letters: String = ""
	for _letter: int in SEED_LENGTH:
		letters += SEED_LETTERS[randi() % SEED_LETTERS.length()]
	return letters
