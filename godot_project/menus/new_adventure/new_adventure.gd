class_name NewAdventure
extends Modal
## Chooses how an adventure starts.

signal chosen(seed_text: String)

## Letters that are hard to mistake for one another.
const SEED_LETTERS: String = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"
const SEED_LENGTH: int = 8

@onready var _seed: LineEdit = %Seed
@onready var _begin: Button = %Begin


func focus_first() -> void:
	Focus.give(_begin)


func _on_begin_pressed() -> void:
	close()
	chosen.emit(_seed.text if not _seed.text.is_empty() else _fresh_seed())


func _on_seed_text_submitted(_text: String) -> void:
	_on_begin_pressed()


func _fresh_seed() -> String:
	var letters: String = ""
	for _letter: int in SEED_LENGTH:
		letters += SEED_LETTERS[randi() % SEED_LETTERS.length()]
	return letters
