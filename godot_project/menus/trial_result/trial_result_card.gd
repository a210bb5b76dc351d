class_name TrialResultCard
extends Modal
## How a trial has ended, and the ways on. It leaves the board in view.

signal retry_requested
signal next_requested
signal list_requested

@onready var _picture: Icon = %Picture
@onready var _title: Label = %Title
@onready var _text: Label = %Text
@onready var _retry: Button = %Retry
@onready var _next: Button = %Next
@onready var _back: Button = %Back
@onready var _gate: InputGate = $Gate


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"refresh"):
		accept_event()
		_on_retry_pressed()
	elif event.is_action_pressed(&"ui_cancel") or event.is_action_pressed(&"menu"):
		accept_event()
		_on_back_pressed()


func show_result(result: TrialResultView, trial: TrialView, has_next: bool) -> void:
	var was_lucky: bool = result.guess != BoardGrid.NOWHERE
	_picture.key = trial.icon if result.won else "ui.gamble" if was_lucky else "ui.warning"
	_title.text = result.title
	Art.tint(_title, "safe" if result.won else "gain" if was_lucky else "harm")
	_text.text = trial.idea if result.won else result.text
	_next.visible = has_next
	_next.text = "trial.next" if result.won else "trial.skip"
	var first: Button = _retry if not result.won else _next if has_next else _back
	first.theme_type_variation = &"PrimaryButton"
	Focus.give(first)
	# The press that skipped the clash must not choose here.
	_gate.blink()
	if result.won:
		Sound.play(&"achievement")


func lead_to_battle() -> void:
	_back.text = "introduction.done"


func _on_retry_pressed() -> void:
	close()
	retry_requested.emit()


func _on_next_pressed() -> void:
	close()
	next_requested.emit()


func _on_back_pressed() -> void:
	close()
	list_requested.emit()
