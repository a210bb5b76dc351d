class_name TrialTile
extends Button
## One trial in the list: won, next, open or locked.

@export var locked_tint: Color = Color(1.0, 1.0, 1.0, 0.45)

var trial: TrialView

@onready var _picture: Icon = %Picture
@onready var _number: Label = %Number
@onready var _won: Control = $Won
@onready var _next: Control = $Next


func show_trial(shown: TrialView) -> void:
	trial = shown
	_picture.key = trial.icon if trial.open else "ui.lock"
	_number.text = str(trial.number)
	_won.visible = trial.won
	_next.visible = trial.next
	# The button itself keeps its colour, so that its focus ring does.
	($Column as Control).modulate = Color.WHITE if trial.open else locked_tint
	theme_type_variation = &"ChoiceButton" if trial.open else &"SlotButton"
	accessibility_name = "%d. %s: %s" % [trial.number, trial.title, tr(state_of(trial))]


static func state_of(shown: TrialView) -> StringName:
	if shown.won:
		return &"trials.won"
	if shown.next:
		return &"trials.next"
	return &"trials.open" if shown.open else &"trials.locked"
