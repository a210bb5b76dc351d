class_name CodexChoice
extends PanelContainer
## One choice of an event, with what it needs and what is known to come of it.

@export var stakes_scene: PackedScene

@onready var _title: Label = %Title
@onready var _needs: KeywordText = %Needs
@onready var _stakes: VBoxContainer = %Stakes


func show_choice(choice: ChoiceView) -> void:
	_title.text = choice.title
	_needs.words = choice.obstacle
	_needs.visible = not choice.obstacle.is_empty()
	Stakes.fill(_stakes, stakes_scene, choice.stakes)
	Tips.attach(self, Stakes.tips_of(choice.stakes))
