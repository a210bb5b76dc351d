class_name Choice
extends FilledButton
## One thing that the explorer can do, with what may come of it.

@export var row_scene: PackedScene
## Tints the stakes of a choice that is closed.
@export var closed_tint: Color = Color(1, 1, 1, 0.6)

@onready var _title: Label = %Title
@onready var _stakes: Control = %Stakes
@onready var _certain: Control = %Certain
@onready var _odds: BoxContainer = %Odds
@onready var _text: KeywordText = %Text
@onready var _closed: Control = %Closed
@onready var _obstacle: KeywordText = %Obstacle


## In a `narrow` button, the ways that it may turn out stand one above the other.
func show_view(choice: ChoiceView, narrow: bool) -> void:
	show_choice(choice.title, choice.text if choice.stakes.is_empty() else "", choice.obstacle)
	var sure: int = int(not choice.stakes.is_empty() and choice.stakes[0].caption.is_empty())
	Stakes.fill(_certain, row_scene, choice.stakes.slice(0, sure))
	Stakes.fill(_odds, row_scene, choice.stakes.slice(sure))
	_odds.vertical = narrow
	_stakes.modulate = closed_tint if disabled else Color.WHITE
	Tips.attach(self, Stakes.tips_of(choice.stakes), choice.text)
	accessibility_description = "%s %s" % [choice.text, choice.obstacle]


func show_choice(title: String, words: String, obstacle: String) -> void:
	_title.text = title
	_text.words = words
	_text.visible = not words.is_empty()
	_obstacle.words = obstacle
	disabled = not obstacle.is_empty()
	_closed.visible = disabled
	Art.tint(_title, "quiet" if disabled else "gain")
	accessibility_name = title
