class_name Pad
extends Node
## Hears the pads before any scene does. The D-pad and the left stick reach the scenes as one
## [InputEventAction] for each step, and a trigger as one event for each pull. While another window
## has the focus, nothing reaches them.

## The player has done something with a pad, other than look around.
signal used
## The right stick was pushed.
signal looked(direction: Vector2i)

const REPEAT: StringName = &"repeat"
const ACTIONS: Dictionary[Vector2i, StringName] = {
	Vector2i.LEFT: &"ui_left",
	Vector2i.RIGHT: &"ui_right",
	Vector2i.UP: &"ui_up",
	Vector2i.DOWN: &"ui_down",
}
const ARROWS: Dictionary[JoyButton, Vector2i] = {
	JOY_BUTTON_DPAD_LEFT: Vector2i.LEFT,
	JOY_BUTTON_DPAD_RIGHT: Vector2i.RIGHT,
	JOY_BUTTON_DPAD_UP: Vector2i.UP,
	JOY_BUTTON_DPAD_DOWN: Vector2i.DOWN,
}

@export var stick: Stick
@export var right_stick: Stick
## Seconds for which a direction is held before it repeats.
@export var repeat_delay: float = 0.4
## Steps a second from then on.
@export var repeat_rate: float = 10.0

var _has_focus: bool = true
## The buttons whose press was heard, the latest last. No other's release counts.
var _held: Array[JoyButton] = []
var _pulled: Dictionary[Vector2i, bool] = {}
var _until_repeat: float = 0.0
## The frame in which a step began may have been long, but was not spent holding it.
var _has_just_stepped: bool = false


## Whether an event comes of holding a key or a direction down.
static func is_repeat(event: InputEvent) -> bool:
	return event.is_echo() or event.has_meta(REPEAT)


func _ready() -> void:
	Input.joy_connection_changed.connect(_on_connection_changed)


func _process(delta: float) -> void:
	_judge_sticks()
	if _has_just_stepped:
		_has_just_stepped = false
	elif _held_direction() != Vector2i.ZERO:
		# A fast replay does not hurry the thumb.
		_until_repeat -= delta / Engine.time_scale
		if _until_repeat <= 0.0:
			_until_repeat = 1.0 / repeat_rate
			_send(_held_direction(), true)


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_APPLICATION_FOCUS_OUT, NOTIFICATION_WM_WINDOW_FOCUS_OUT:
			_has_focus = false
			_let_go()
		NOTIFICATION_APPLICATION_FOCUS_IN, NOTIFICATION_WM_WINDOW_FOCUS_IN:
			if not _has_focus:
				_let_go()
			_has_focus = true


func _input(event: InputEvent) -> void:
	var passes: bool = true
	if event is InputEventJoypadButton:
		passes = _hear_button(event as InputEventJoypadButton)
	elif event is InputEventJoypadMotion:
		passes = _hear_axis(event as InputEventJoypadMotion)
	if not passes:
		get_viewport().set_input_as_handled()


## Returns whether the scenes may have the event.
func _hear_button(event: InputEventJoypadButton) -> bool:
	var button: JoyButton = event.button_index
	var was_held: bool = button in _held
	_held.erase(button)
	if not event.pressed:
		_until_repeat = repeat_delay
		return was_held and not ARROWS.has(button)
	if not _has_focus:
		return false
	_held.append(button)
	used.emit()
	_until_repeat = repeat_delay
	if ARROWS.has(button):
		_step(ARROWS[button])
	return not ARROWS.has(button)


func _hear_axis(event: InputEventJoypadMotion) -> bool:
	if event.axis in [JOY_AXIS_LEFT_X, JOY_AXIS_LEFT_Y]:
		stick.report(event)
	elif event.axis in [JOY_AXIS_RIGHT_X, JOY_AXIS_RIGHT_Y]:
		right_stick.report(event)
	if event.axis not in [JOY_AXIS_TRIGGER_LEFT, JOY_AXIS_TRIGGER_RIGHT]:
		return false
	var trigger: Vector2i = Vector2i(event.device, event.axis)
	var was_pulled: bool = _pulled.get(trigger, false)
	_pulled[trigger] = event.axis_value >= (stick.release if was_pulled else stick.push)
	if was_pulled or not _pulled[trigger] or not _has_focus:
		return false
	used.emit()
	return true


func _judge_sticks() -> void:
	if not _has_focus:
		return
	var look: Vector2i = right_stick.take_push()
	if look != Vector2i.ZERO:
		looked.emit(look)
	var pushed: Vector2i = stick.take_push()
	if pushed != Vector2i.ZERO:
		used.emit()
		_step(pushed)


func _held_direction() -> Vector2i:
	var direction: Vector2i = stick.direction
	for button: JoyButton in _held:
		direction = ARROWS.get(button, direction)
	return direction


func _step(direction: Vector2i) -> void:
	_until_repeat = repeat_delay
	_has_just_stepped = true
	_send(direction, false)


func _send(direction: Vector2i, repeats: bool) -> void:
	var step: InputEventAction = InputEventAction.new()
	step.action = ACTIONS[direction]
	step.pressed = true
	if repeats:
		step.set_meta(REPEAT, true)
	get_viewport().push_input(step)


func _let_go() -> void:
	var focused: Control = get_viewport().gui_get_focus_owner()
	if JOY_BUTTON_A in _held and focused is BaseButton:
		# This is how a button is told to give up a press without acting on it.
		focused.notification(Control.NOTIFICATION_SCROLL_BEGIN)
	_held.clear()
	stick.let_go()
	right_stick.let_go()


func _on_connection_changed(device: int, connected: bool) -> void:
	if not connected:
		stick.unplug(device)
		right_stick.unplug(device)
		_let_go()
