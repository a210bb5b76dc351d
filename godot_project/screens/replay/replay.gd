class_name ReplayScreen
extends Screen
## Shows a recorded adventure on the game's own screens, which take no input meanwhile.

const NO_STEP: int = -1

@export var screens: ScreenSet
## Seconds between steps, in a battle and elsewhere.
@export var battle_pace: float = 0.45
@export var other_pace: float = 1.4
## In the order in which the button goes through them.
@export var speeds: PackedFloat64Array = [1.0, 2.0, 4.0, 8.0, 0.5]

var playback: Playback
var shown: Screen
## Set before the screen enters the tree.
var starts_paused: bool = false

var _shown_kind: String = ""
var _wait: float = 1.0
var _gear: int = 0
## Making a screen is slow, so a held key seeks once in a frame at most.
var _sought: int = NO_STEP

@onready var _host: Control = $Host
@onready var _bar: Control = $Bar
@onready var _seek: SeekBar = %Seek
@onready var _pause: Button = %Pause
@onready var _speed: Button = %Speed
@onready var _place: Label = %Place
@onready var _progress: Label = %Progress


func _process(delta: float) -> void:
	var plays: bool = not _pause.button_pressed and not _seek.is_dragged
	Engine.time_scale = speeds[_gear] if plays else 1.0
	if _sought != NO_STEP:
		_go_to_sought()
	elif plays and shown.is_at_rest():
		_wait -= delta * Preferences.animation_speed()
		if _wait <= 0.0:
			_step()


func _notification(what: int) -> void:
	if what in [NOTIFICATION_DISABLED, NOTIFICATION_EXIT_TREE]:
		Engine.time_scale = 1.0


func _unhandled_input(event: InputEvent) -> void:
	var shortcuts: Dictionary[StringName, Callable] = {
		&"sheet": _open_sheet,
		&"flag": func() -> void: _pause.button_pressed = not _pause.button_pressed,
		&"note": _change_speed,
		&"next_target": _skip.bind(-1),
		&"end_round": _skip.bind(1),
		&"ui_cancel": _request_menu,
	}
	if not _take_shortcut(event, shortcuts):
		super(event)


func refresh() -> void:
	var paused: bool = _pause.button_pressed
	_pause.accessibility_name = "replay.play" if paused else "replay.pause"
	(_pause.get_child(0) as Icon).key = "ui.play" if paused else "ui.pause"
	_speed.text = tr(&"replay.speed").format({"amount": str(speeds[_gear]).trim_suffix(".0")})
	_seek.show_playback(playback)
	_on_seek_value_changed(_seek.value)


func focus_first() -> void:
	Focus.give(_pause)


## Goes to where so many steps have been taken.
func seek(step: int) -> void:
	_sought = clampi(step, 0, playback.length)


func _open() -> void:
	if playback == null:
		playback = Playback.new()
	else:
		adventure = playback.adventure
	_pause.set_pressed_no_signal(starts_paused)
	Device.changed.connect(_name_shortcuts)
	_name_shortcuts()
	_make_room()
	_show_screen()


func _request_menu() -> void:
	finished.emit()


func _name_shortcuts() -> void:
	var tips: Dictionary[Node, StringName] = {
		%Earlier: &"replay.earlier_tip",
		%Later: &"replay.later_tip",
		_pause: &"replay.pause_tip",
		_speed: &"replay.speed_tip",
	}
	for button: Button in tips:
		# For a mouse, a prompt would name the right button, which does nothing here.
		var key: Dictionary = {"key": Bindings.label(&"flag", Device.pad_in_use)}
		Tips.attach(button, [Tip.new("", "", Bindings.prompt(tips[button]).format(key))])


func _make_room() -> void:
	if _host != null:
		_host.offset_bottom = -_bar.size.y


func _show_screen() -> void:
	if shown != null:
		shown.hide()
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


func _go_to_sought() -> void:
	if _sought == playback.position + 1 and shown.is_at_rest():
		_step()
	# After a battle's last clash, a step only changes the screen.
	if _sought != playback.position:
		playback.seek(_sought)
		adventure = playback.adventure
		_wait = other_pace
		_show_screen()
	_sought = NO_STEP
	refresh()


## Where it will be once the frame is over.
func _heading() -> int:
	return playback.position if _sought == NO_STEP else _sought


## To the mark before (-1) or after (1).
func _skip(way: int) -> void:
	var from: int = _heading()
	# While it plays, the mark that was just passed would be all that this could reach.
	if way < 0 and not _pause.button_pressed:
		from -= ceili(speeds[_gear] / battle_pace)
	seek(_seek.mark_from(from, way))


func _change_speed() -> void:
	_gear = (_gear + 1) % speeds.size()
	refresh()


func _on_seek_value_changed(step: float) -> void:
	_place.text = _seek.name_of(int(step))
	_progress.text = "%d / %d" % [step, playback.length]


func _on_pause_toggled(paused: bool) -> void:
	if not paused and playback.position == playback.length:
		seek(0)
	refresh()


func _on_step_back_pressed() -> void:
	_pause.button_pressed = true
	seek(_heading() - 1)


func _on_step_pressed() -> void:
	_pause.button_pressed = true
	if shown.is_at_rest() and _sought == NO_STEP:
		_step()
	else:
		seek(_heading() + 1)
