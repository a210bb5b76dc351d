class_name Main
extends Control
## Opens the save, and shows the screen that the adventure is on. It names no screen's class but the
## title's: the others are in `routes.gd`.

@export var title_scene: PackedScene
## This and the scenes below are the game's own while they are left empty.
@export var screens: ScreenSet:
	get:
		return screens if screens != null else Scenes.fetch(Scenes.SCREEN_SET) as ScreenSet
@export var pause_scene: PackedScene:
	get:
		return Scenes.either(pause_scene, Scenes.PAUSE)
@export var tutorial_scene: PackedScene:
	get:
		return Scenes.either(tutorial_scene, Scenes.TUTORIAL)
@export var opening_scene: PackedScene:
	get:
		return Scenes.either(opening_scene, Scenes.OPENING)
@export var ending_scene: PackedScene:
	get:
		return Scenes.either(ending_scene, Scenes.ENDING)
@export var hall_scene: PackedScene:
	get:
		return Scenes.either(hall_scene, Scenes.HALL)
@export var trials_scene: PackedScene:
	get:
		return Scenes.either(trials_scene, Scenes.TRIALS)
@export var trial_scene: PackedScene:
	get:
		return Scenes.either(trial_scene, Scenes.TRIAL)
@export var replay_scene: PackedScene:
	get:
		return Scenes.either(replay_scene, Scenes.REPLAY)
@export var debug_scene: PackedScene:
	get:
		return Scenes.either(debug_scene, Scenes.DEBUG)
## Seconds in which a new screen fades in.
@export var fade_time: float = 0.25

var adventure: Adventure
var screen: Screen
var launch: Launch = Launch.new(OS.get_cmdline_user_args())

var _notices: PackedStringArray = []
var _settings_failing: bool = false
var _leave_question: Dialog
var _routes: RefCounted

@onready var gate: InputGate = $Gate
@onready var save_sign: SaveSign = $SaveSign
@onready var mod_keeper: ModKeeper = $ModKeeper
@onready var first_times: FirstTimes = $FirstTimes
@onready var toasts: Toasts = $Toasts
@onready var _screens: Control = $Screens
@onready var _curtain: ColorRect = $Curtain


func _ready() -> void:
	get_tree().auto_accept_quit = false
	_notices = launch.problems.duplicate()
	mod_keeper.load_mods(launch.mods)
	if not Preferences.settings.problem.is_empty():
		_notices.append(tr(&"notice.settings").format({"cause": Preferences.settings.problem}))
	_open_slot(Preferences.settings.slot)
	Preferences.changed.connect(_pass_on_aids)
	if not launch.replay.is_empty():
		_go(&"show_replay", launch.replay)
	elif launch.has_seed and _notices.is_empty() and adventure.mod_problem().is_empty():
		_go(&"start_from_command_line")
	elif launch.has_seed:
		_notices.append(tr(&"notice.seed_unused"))
	# These come last, because they stop nothing.
	_notices.append_array(launch.warnings)
	if not adventure.table_warnings().is_empty():
		_notices.append(adventure.table_warnings())
	create_tween().tween_callback(Scenes.load_ahead).set_delay(fade_time)


func _process(_delta: float) -> void:
	_notices.append_array(adventure.take_notices())
	_watch_settings()
	save_sign.show_state(adventure.is_saving_failing(), adventure.is_saving_off() or launch.debug)
	if not _notices.is_empty() and screen.can_process():
		Dialog.tell(screen, &"notice.title", "\n\n".join(_notices))
		_notices.clear()
	elif screen.can_process() and screen.welcomes_tips():
		first_times.show_next(screen)


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_CLOSE_REQUEST:
		_ask_to_leave(_quit)


func show_title() -> void:
	var title: TitleScreen = title_scene.instantiate() as TitleScreen
	title.start_requested.connect(ask_to_start)
	title.opening_requested.connect(_show_opening)
	title.tutorial_requested.connect(_show_tutorial)
	title.hall_requested.connect(_show_hall)
	title.trials_requested.connect(_go.bind(&"show_trials"))
	title.slot_requested.connect(_change_slot)
	title.quit_requested.connect(_ask_to_leave.bind(_quit))
	title.mods_requested.connect(mod_keeper.open_menu.bind(title, adventure))
	title.finished.connect(_continue)
	title.mods = mod_keeper.mods
	toasts.forget()
	Art.forget()
	show_screen(title)


func show_adventure() -> void:
	_pass_on_aids()
	_go(&"show_adventure")


## Tells the player, once the screen is free.
func notice(text: String) -> void:
	_notices.append(text)


func tell(story: PackedScene, then: Callable) -> void:
	var told: Screen = story.instantiate() as Screen
	told.finished.connect(then, CONNECT_ONE_SHOT)
	show_screen(told)


func show_screen(next: Screen) -> void:
	for old: Node in _screens.get_children():
		(old as Control).hide()
		old.process_mode = Node.PROCESS_MODE_DISABLED
		old.queue_free()
	screen = next
	screen.adventure = adventure
	first_times.watch(screen)
	_screens.add_child(screen)
	gate.blink()
	create_tween().tween_property(_curtain, ^"modulate:a", 0.0, fade_time).from(1.0)


func ask_to_start(departure: Departure, at_once: bool = false) -> void:
	if _lacks_mods():
		return
	if adventure.is_under_way():
		var text: String = tr(&"abandon.for_new")
		Dialog.ask(screen, &"abandon.title", text, &"abandon.confirm", start.bind(departure))
	else:
		start(departure, at_once)


## A profile's first adventure begins with the opening, unless it is to start `at_once`.
func start(departure: Departure, at_once: bool = false) -> void:
	var opens: bool = adventure.profile().adventures == 0 and not at_once
	var reply: Reply = adventure.depart(departure)
	if not reply.ok:
		_notices.append(reply.message)
		return
	print("Seed: ", adventure.view().seed)
	if opens:
		tell(opening_scene, show_adventure)
	else:
		show_adventure()


func _continue() -> void:
	if not _lacks_mods():
		show_adventure()


## If the adventure does, the player is asked what to do.
func _lacks_mods() -> bool:
	return mod_keeper.ask_about_missing(screen, adventure)


func _reload_mods() -> void:
	mod_keeper.load_mods(launch.mods)
	_open_slot(Preferences.settings.slot)
	Focus.give(screen.get_node(^"%Mods") as Control)


func _on_mods_changed() -> void:
	_ask_to_leave(_reload_mods)


func _show_opening() -> void:
	tell(opening_scene, show_title)


func _show_hall() -> void:
	_go(&"show_hall")


func _show_tutorial(setting_out: bool) -> void:
	_go(&"show_tutorial", setting_out)


## Calls a method of `routes.gd`.
func _go(route: StringName, ...arguments: Array) -> void:
	if _routes == null:
		_routes = (Scenes.fetch(Scenes.ROUTES) as GDScript).new(self)
	_routes.callv(route, arguments)


## The screens are full to their edges, so the sign would hide a control.
func _make_room_for_sign() -> void:
	if is_node_ready():
		_screens.offset_bottom = -save_sign.size.y if save_sign.visible else 0.0


## Whoever saves the settings, a failure is told once, when it begins.
func _watch_settings() -> void:
	var problem: String = Preferences.settings.write_problem
	if not problem.is_empty() and not _settings_failing:
		_notices.append(tr(&"notice.settings_not_saved").format({"cause": problem}))
	_settings_failing = not problem.is_empty()


## Runs `leave` at once if all is saved, and otherwise only if the player agrees.
func _ask_to_leave(leave: Callable) -> void:
	if is_instance_valid(_leave_question):
		_leave_question.close()
	if adventure.save_pending():
		leave.call()
		return
	var text: String = tr(&"unsaved.text_off" if adventure.is_saving_off() else &"unsaved.text")
	_leave_question = Dialog.ask(_top_layer(), &"unsaved.title", text, &"unsaved.leave", leave)
	_leave_question.closed.connect(func() -> void: _leave_question = null)


## The screen, or the last menu that is open over it.
func _top_layer() -> Control:
	var top: Control = screen
	for layer: Node in _screens.get_children():
		if layer is Modal and (layer as Modal).visible:
			top = layer as Modal
	return top


func _change_slot(slot: int) -> void:
	_ask_to_leave(_open_slot.bind(slot))


func _open_slot(slot: int) -> void:
	if adventure != null:
		adventure.close()
	if slot != Preferences.settings.slot:
		Preferences.settings.slot = slot
		Preferences.settings.save()
	adventure = Adventure.open_with(Preferences.slot_path(slot), mod_keeper.mods)
	_notices.append_array(adventure.take_notices())
	show_title()
	_lacks_mods()
	if launch.debug:
		_go(&"attach_debugger")


func _pass_on_aids() -> void:
	adventure.set_aids(Preferences.settings.guess_free, Preferences.settings.unlimited_hints)


## The wait lets the mixer release its streams.
func _quit() -> void:
	Sound.silence()
	create_tween().tween_callback(get_tree().quit).set_delay(0.1)
