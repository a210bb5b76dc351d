extends RefCounted
## Opens each screen beyond the title, and says where it leads. A script compiles every class that
## it names, so this one has no class name, and [Main] loads it only when it is needed.

var _main: Main


func _init(main: Main) -> void:
	_main = main


func show_adventure() -> void:
	var introduction: String = _main.first_times.take_introduction(_main.adventure)
	if not introduction.is_empty():
		_show_introduction(introduction)
		return
	var next: Screen = _main.screens.make(_main.adventure)
	if next is EndScreen:
		_connect_end(next as EndScreen)
	else:
		next.finished.connect(move_on)
		next.menu_requested.connect(_pause)
	_main.show_screen(next)
	_main.toasts.catch_up(_main.adventure)


## An ending is told only as it is reached.
func move_on() -> void:
	if not _main.adventure.is_under_way() and EndingScreen.is_due(_main.adventure.view()):
		_main.tell(_main.ending_scene, _main.show_adventure)
	else:
		_main.show_adventure()


func show_hall(
	then: Callable = _main.show_title, page: HallScreen.Page = HallScreen.Page.TALENTS
) -> void:
	var hall: HallScreen = _main.hall_scene.instantiate() as HallScreen
	hall.finished.connect(then)
	hall.page = page
	hall.replay_requested.connect(show_replay.bind(show_hall.bind(then, HallScreen.Page.HISTORY)))
	_main.show_screen(hall)


func show_trials(selected: String = "") -> void:
	var list: TrialsScreen = _main.trials_scene.instantiate() as TrialsScreen
	list.selected = selected
	list.finished.connect(_main.show_title)
	list.trial_requested.connect(_show_trial)
	_main.show_screen(list)


func show_tutorial(setting_out: bool) -> void:
	var tutorial: Tutorial = _main.tutorial_scene.instantiate() as Tutorial
	tutorial.finished.connect(_set_out_after_tutorial)
	tutorial.skipped.connect(_set_out_after_tutorial if setting_out else _main.show_title)
	_main.show_screen(tutorial)


func show_replay(path: String, then: Callable = _main.show_title) -> void:
	var playback: Playback = Playback.open(path, _main.adventure)
	if not playback.problem.is_empty():
		_main.notice(playback.problem)
	if playback.adventure != null:
		var replay: ReplayScreen = _main.replay_scene.instantiate() as ReplayScreen
		replay.playback = playback
		replay.finished.connect(then)
		_main.show_screen(replay)


func attach_debugger() -> void:
	var panel: DebugPanel = _main.get_node_or_null(^"DebugPanel") as DebugPanel
	if panel == null:
		panel = _main.debug_scene.instantiate() as DebugPanel
		panel.main = _main
		panel.changed.connect(_main.show_adventure)
		_main.add_child(panel)
	panel.debugger = Debugger.attach(_main.adventure)


func start_from_command_line() -> void:
	if _main.adventure.is_under_way() and _main.adventure.view().seed == _main.launch.seed_text:
		print("Seed: ", _main.launch.seed_text)
		_main.show_adventure()
	else:
		_main.ask_to_start(
			NewAdventure.departure_of(AdventureKind.SEEDED, _main.launch.seed_text), true
		)


func _connect_end(end: EndScreen) -> void:
	end.counts = _main.screen is not HallScreen
	end.finished.connect(_main.show_title)
	end.menu_requested.connect(_main.show_title)
	end.again_requested.connect(_main.start)
	end.hall_requested.connect(show_hall.bind(_main.show_adventure))


func _show_trial(id: String) -> void:
	# The list says why a mod's trial cannot be begun.
	if Trials.of(_main.adventure).begin(id) == null:
		show_trials(id)
		return
	var trial: TrialScreen = _main.trial_scene.instantiate() as TrialScreen
	trial.trial_id = id
	trial.finished.connect(show_trials.bind(id))
	trial.trial_requested.connect(_show_trial)
	_main.show_screen(trial)


func _show_introduction(id: String) -> void:
	if Trials.of(_main.adventure).begin(id) == null:
		_main.show_adventure()
		return
	var trial: TrialScreen = _main.trial_scene.instantiate() as TrialScreen
	trial.trial_id = id
	trial.is_introduction = true
	trial.finished.connect(_main.show_adventure)
	_main.show_screen(trial)


## An adventure that is under way is never given up for it.
func _set_out_after_tutorial() -> void:
	if not _main.adventure.is_under_way() and _main.adventure.mod_problem().is_empty():
		var seed_text: String = NewAdventure.fresh_seed()
		var departure: Departure = NewAdventure.departure_of(AdventureKind.FRESH, seed_text)
		departure.name = _main.adventure.profile().name
		_main.start(departure)
	if _main.screen is Tutorial:
		_main.show_title()


func _pause() -> void:
	var menu: PauseMenu = _main.pause_scene.instantiate() as PauseMenu
	menu.adventure = _main.adventure
	menu.left.connect(_main.show_title)
	menu.abandoned.connect(_main.show_adventure)
	menu.open_over(_main.screen)
