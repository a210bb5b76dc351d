class_name ReplayScreen
extends Screen
## Shows a recorded adventure on the game's own screens, which take no input meanwhile.

@export var screens: ScreenSet
## Seconds between steps, in a battle and elsewhere.
@export var battle_pace: float = 0.45
@export var other_pace: float = 1.4

var playback: Playback
var shown: Screen

var _shown_kind: String = ""
var _wait: float = 1.0

@onready var _host: Control = $Host
@onready var _pause: Button = %Pause
@onready var _progress: Label = %Progress


func _process(delta: float) -> void:
	if not _pause.button_pressed and shown.is_at_rest():
		_wait -= delta * Preferences.animation_speed()
		if _wait <= 0.0:
			_step()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"sheet"):
		accept_event()
		_open_sheet()
	else:
		super(event)


func refresh() -> void:
	_pause.text = "replay.play" if _pause.button_pressed else "replay.pause"
	_progress.text = "%d / %d" % [playback.position, playback.length]


func focus_first() -> void:
	Focus.give(_pause)


func _open() -> void:
	if playback == null:
		playback = Playback.new()
	else:
		adventure = playback.adventure
	_show_screen()


func _request_menu() -> void:
	finished.emit()


func _show_screen() -> void:
	if shown != null:
		shown.queue_free()
	_shown_kind = adventure.view().screen
	shown = screens.make(adventure)
	shown.watching = true
	shown.sheet_requested.connect(_open_sheet)
	_host.add_child(shown)


func _step() -> void:
	var battle: BattleScreen = shown as BattleScreen
	_wait = other_pace
	if battle != null and battle.battle.is_over():
		_show_screen()
		return
	var reply: Reply = playback.step()
	if reply == null:
		_pause.button_pressed = true
	elif battle != null:
		battle.show_reply(reply)
		_wait = other_pace if battle.battle.is_over() else battle_pace
	elif adventure.view().screen != _shown_kind:
		_show_screen()
	else:
		shown.refresh()
	refresh()


func _on_pause_toggled(_paused: bool) -> void:
	refresh()


func _on_step_pressed() -> void:
	_pause.button_pressed = true
	if shown.is_at_rest():
		_step()
