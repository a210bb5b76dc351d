class_name Main
extends Control
## Opens the save, and shows the screen that the adventure is on.

@export var title_scene: PackedScene
@export var screens: ScreenSet
@export var pause_scene: PackedScene
@export var tutorial_scene: PackedScene
@export var opening_scene: PackedScene
@export var ending_scene: PackedScene
@export var hall_scene: PackedScene
@export var trials_scene: PackedScene
@export var trial_scene: PackedScene
@export var replay_scene: PackedScene
@export var debug_scene: PackedScene
## Seconds in which a new screen fades in.
@export var fade_time: float = 0.25

var adventure: Adventure
var screen: Screen
var launch: Launch = Launch.new(OS.get_cmdline_user_args())

var _notices: PackedStringArray = []
var _settings_failing: bool = false
var _leave_question: Dialog

@onready var gate: InputGate = $Gate
@onready var save_sign: SaveSign = $SaveSign
@onready var mod_keeper: ModKeeper = $ModKeeper
@onready var _first_times: FirstTimes = $FirstTimes
@onready var _toasts: Toasts = $Toasts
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
		_show_replay(launch.replay)
	elif launch.has_seed and _notices.is_empty() and adventure.mod_problem().is_empty():
		_start_from_command_line()
	elif launch.has_seed:
		_notices.append(tr(&"notice.seed_unused"))
	# These come last, because they stop nothing.
	_notices.append_array(launch.warnings)
	if not adventure.table_warnings().is_empty():
		_notices.append(adventure.table_warnings())


func _process(_delta: float) -> void:
	_notices.append_array(adventure.take_notices())
	_watch_settings()
	save_sign.show_state(adventure.is_saving_failing(), adventure.is_saving_off() or launch.debug)
	if not _notices.is_empty() and screen.can_process():
		Dialog.tell(screen, &"notice.title", "\n\n".join(_notices))
		_notices.clear()
	elif screen.can_process() and screen.welcomes_tips():
		_first_times.show_next(screen)


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_CLOSE_REQUEST:
		_ask_to_leave(_quit)


func show_title() -> void:
	var title: TitleScreen = title_scene.instantiate() as TitleScreen
	title.start_requested.connect(_ask_to_start)
	title.opening_requested.connect(_tell.bind(opening_scene, show_title))
	title.tutorial_requested.connect(_show_tutorial)
	title.hall_requested.connect(_show_hall)
	title.trials_requested.connect(_show_trials)
	title.slot_requested.connect(_change_slot)
	title.quit_requested.connect(_ask_to_leave.bind(_quit))
	title.mods_requested.connect(mod_keeper.open_menu.bind(title, adventure))
	title.finished.connect(_continue)
	title.mods = mod_keeper.mods
	_toasts.forget()
	Art.forget()
	_show(title)


func show_adventure() -> void:
	_pass_on_aids()
	var introduction: String = _first_times.take_introduction(adventure)
	if not introduction.is_empty():
		_show_introduction(introduction)
		return
	var next: Screen = screens.make(adventure)
	if next is EndScreen:
		_connect_end(next as EndScreen)
	else:
		next.finished.connect(_move_on)
		next.menu_requested.connect(_pause)
	_show(next)
	_toasts.catch_up(adventure)


func _continue() -> void:
	if not _lacks_mods():
		show_adventure()


## If the adventure does, the player is asked what to do.
func _lacks_mods() -> bool:
	return mod_keeper.ask_about_missing(screen, adventure)


func _reload_mods() -> void:
	mod_keeper.load_mods(launch.mods)
	_open_slot(Preferences.settings.slot)


func _on_mods_changed() -> void:
	_ask_to_leave(_reload_mods)


func _on_noticed(text: String) -> void:
	_notices.append(text)


func _connect_end(end: EndScreen) -> void:
	end.counts = screen is not HallScreen
	end.finished.connect(show_title)
	end.menu_requested.connect(show_title)
	end.again_requested.connect(_start)
	end.hall_requested.connect(_show_hall.bind(show_adventure))


## An ending is told only as it is reached.
func _move_on() -> void:
	if not adventure.is_under_way() and EndingScreen.is_due(adventure.view()):
		_tell(ending_scene, show_adventure)
	else:
		show_adventure()


func _tell(story: PackedScene, then: Callable) -> void:
	var told: Screen = story.instantiate() as Screen
	told.finished.connect(then, CONNECT_ONE_SHOT)
	_show(told)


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
	adventure = Adventure.open_with(SlotsMenu.path_of(slot), mod_keeper.mods)
	_notices.append_array(adventure.take_notices())
	show_title()
	_lacks_mods()
	if launch.debug:
		_attach_debugger()


func _pass_on_aids() -> void:
	adventure.set_aids(Preferences.settings.guess_free, Preferences.settings.unlimited_hints)


func _show_hall(
	then: Callable = show_title, page: HallScreen.Page = HallScreen.Page.TALENTS
) -> void:
	var hall: HallScreen = hall_scene.instantiate() as HallScreen
	hall.finished.connect(then)
	hall.page = page
	hall.replay_requested.connect(_show_replay.bind(_show_hall.bind(then, HallScreen.Page.HISTORY)))
	_show(hall)


func _show_trials(selected: String = "") -> void:
	var list: TrialsScreen = trials_scene.instantiate() as TrialsScreen
	list.selected = selected
	list.finished.connect(show_title)
	list.trial_requested.connect(_show_trial)
	_show(list)


func _show_trial(id: String) -> void:
	# The list says why a mod's trial cannot be begun.
	if Trials.of(adventure).begin(id) == null:
		_show_trials(id)
		return
	var trial: TrialScreen = trial_scene.instantiate() as TrialScreen
	trial.trial_id = id
	trial.finished.connect(_show_trials.bind(id))
	trial.trial_requested.connect(_show_trial)
	_show(trial)


func _show_introduction(id: String) -> void:
	if Trials.of(adventure).begin(id) == null:
		show_adventure()
		return
	var trial: TrialScreen = trial_scene.instantiate() as TrialScreen
	trial.trial_id = id
	trial.is_introduction = true
	trial.finished.connect(show_adventure)
	_show(trial)


func _show_tutorial(setting_out: bool) -> void:
	var tutorial: Tutorial = tutorial_scene.instantiate() as Tutorial
	tutorial.finished.connect(_set_out_after_tutorial)
	tutorial.skipped.connect(_set_out_after_tutorial if setting_out else show_title)
	_show(tutorial)


## An adventure that is under way is never given up for it.
func _set_out_after_tutorial() -> void:
	if not adventure.is_under_way() and adventure.mod_problem().is_empty():
		var seed_text: String = NewAdventure.fresh_seed()
		var departure: Departure = NewAdventure.departure_of(AdventureKind.FRESH, seed_text)
		departure.name = adventure.profile().name
		_start(departure)
	if screen is Tutorial:
		show_title()


func _show_replay(path: String, then: Callable = show_title) -> void:
	var playback: Playback = Playback.open(path, adventure)
	if not playback.problem.is_empty():
		_notices.append(playback.problem)
	if playback.adventure != null:
		var replay: ReplayScreen = replay_scene.instantiate() as ReplayScreen
		replay.playback = playback
		replay.finished.connect(then)
		_show(replay)


func _attach_debugger() -> void:
	var panel: DebugPanel = get_node_or_null(^"DebugPanel") as DebugPanel
	if panel == null:
		panel = debug_scene.instantiate() as DebugPanel
		panel.main = self
		panel.changed.connect(show_adventure)
		add_child(panel)
	panel.debugger = Debugger.attach(adventure)


func _show(next: Screen) -> void:
	for old: Node in _screens.get_children():
		(old as Control).hide()
		old.process_mode = Node.PROCESS_MODE_DISABLED
		old.queue_free()
	screen = next
	screen.adventure = adventure
	_first_times.watch(screen)
	_screens.add_child(screen)
	gate.blink()
	create_tween().tween_property(_curtain, ^"modulate:a", 0.0, fade_time).from(1.0)


func _start_from_command_line() -> void:
	if adventure.is_under_way() and adventure.view().seed == launch.seed_text:
		print("Seed: ", launch.seed_text)
		show_adventure()
	else:
		_ask_to_start(NewAdventure.departure_of(AdventureKind.SEEDED, launch.seed_text), true)


func _ask_to_start(departure: Departure, at_once: bool = false) -> void:
	if _lacks_mods():
		return
	if adventure.is_under_way():
		var text: String = tr(&"abandon.for_new")
		Dialog.ask(screen, &"abandon.title", text, &"abandon.confirm", _start.bind(departure))
	else:
		_start(departure, at_once)


## A profile's first adventure begins with the opening, unless it is to start `at_once`.
func _start(departure: Departure, at_once: bool = false) -> void:
	var opens: bool = adventure.profile().adventures == 0 and not at_once
	var reply: Reply = adventure.depart(departure)
	if not reply.ok:
		_notices.append(reply.message)
		return
	print("Seed: ", adventure.view().seed)
	if opens:
		_tell(opening_scene, show_adventure)
	else:
		show_adventure()


func _pause() -> void:
	var menu: PauseMenu = pause_scene.instantiate() as PauseMenu
	menu.adventure = adventure
	menu.left.connect(show_title)
	menu.abandoned.connect(show_adventure)
	menu.open_over(screen)


## The wait lets the mixer release its streams.
func _quit() -> void:
	Sound.silence()
	create_tween().tween_callback(get_tree().quit).set_delay(0.1)
