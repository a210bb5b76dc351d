class_name TrialIdea
extends FilledButton
## Offers a trial's idea, and shows it while it is pressed.

var _idea: String = ""

@onready var words: Label = %Words


func show_idea(idea: String) -> void:
	_idea = idea
	disabled = idea.is_empty()
	_show()


func _toggled(_is_on: bool) -> void:
	_show()


func _show() -> void:
	var is_shown: bool = button_pressed and not _idea.is_empty()
	words.text = _idea if is_shown else Bindings.prompt(&"trial.ask_idea")
	Art.tint(words, "plain" if is_shown else "quiet")
	accessibility_name = words.text
