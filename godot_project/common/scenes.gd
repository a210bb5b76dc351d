extends Node
## The game's own screens and menus, which the title does not wait for. Each is loaded when it is
## first needed, or else in the spare time of the frames after the title. An autoload.

const TIP_PANEL: String = "res://widgets/tips/tip_panel.tscn"
const TIP_ENTRY: String = "res://widgets/tips/tip_entry.tscn"
const NEW_ADVENTURE: String = "res://menus/new_adventure/new_adventure.tscn"
const SETTINGS: String = "res://menus/settings/settings_menu.tscn"
const HELP: String = "res://menus/help/help.tscn"
const CREDITS: String = "res://menus/credits/credits.tscn"
const SLOTS: String = "res://menus/slots/slots_menu.tscn"
const MODS: String = "res://menus/mods/mods_menu.tscn"
const MISSING_MODS: String = "res://menus/mods/missing_mods.tscn"
const PAUSE: String = "res://menus/pause/pause_menu.tscn"
const SHEET: String = "res://menus/sheet/explorer_sheet.tscn"
const SCREEN_SET: String = "res://screens/screens.tres"
const TUTORIAL: String = "res://screens/tutorial/tutorial.tscn"
const OPENING: String = "res://screens/opening/opening.tscn"
const ENDING: String = "res://screens/ending/ending.tscn"
const HALL: String = "res://screens/hall/hall.tscn"
const TRIALS: String = "res://screens/trials/trials.tscn"
const TRIAL: String = "res://screens/trial/trial.tscn"
const REPLAY: String = "res://screens/replay/replay.tscn"
const DEBUG: String = "res://main/debug_panel.tscn"
const ROUTES: String = "res://main/routes.gd"
const CHART: String = "res://screens/map/chart.tscn"
const BATTLE: String = "res://screens/battle/battle.tscn"
const CODEX: String = "res://widgets/codex/codex.tscn"
## What a player is likely to want first comes first. Large parts come before the screens whose
## scripts name them, which would compile them all in one frame.
const AHEAD: PackedStringArray = [
	TIP_ENTRY,
	TIP_PANEL,
	NEW_ADVENTURE,
	CHART,
	BATTLE,
	SCREEN_SET,
	TUTORIAL,
	OPENING,
	ENDING,
	CODEX,
	SHEET,
	PAUSE,
	HALL,
	TRIALS,
	TRIAL,
	REPLAY,
	ROUTES,
	SETTINGS,
	HELP,
	CREDITS,
	SLOTS,
	MODS,
]
## A frame begins no further file after this many microseconds.
const SPARE_TIME: int = 4000

var _held: Dictionary[String, Resource] = {}
## The last is the next.
var _waiting: PackedStringArray = []
## The files whose parts have been put before them.
var _opened: Dictionary[String, bool] = {}


func _ready() -> void:
	set_process(false)


# Not on a thread, where a click that needed a half-compiled script would race with it.
func _process(_delta: float) -> void:
	var until: int = Time.get_ticks_usec() + SPARE_TIME
	while is_loading() and Time.get_ticks_usec() < until:
		_step()
	set_process(is_loading())


func fetch(path: String) -> Resource:
	if not _held.has(path):
		_held[path] = load(path)
	return _held[path]


## The scene that was chosen in the inspector, or else the game's own.
func either(chosen: PackedScene, own: String) -> PackedScene:
	return chosen if chosen != null else fetch(own) as PackedScene


## Begins to load everything, a few files in each frame.
func load_ahead() -> void:
	if not is_loading():
		_waiting = AHEAD.duplicate()
		_waiting.reverse()
		set_process(true)


func is_loading() -> bool:
	return not _waiting.is_empty()


func _step() -> void:
	var path: String = _waiting[-1]
	if _held.has(path) or _opened.has(path) or path.get_extension() not in ["tscn", "tres"]:
		_waiting.resize(_waiting.size() - 1)
		fetch(path)
	else:
		_opened[path] = true
		_waiting.append_array(_parts_of(path))


## A script compiles every class that it names, so it waits for the scenes that bring those.
func _parts_of(path: String) -> PackedStringArray:
	var scripts: PackedStringArray = []
	var others: PackedStringArray = []
	for entry: String in ResourceLoader.get_dependencies(path):
		var part: String = entry.split("::")[-1]
		if part.get_extension() == "gd":
			scripts.append(part)
		elif part.get_extension() in ["tscn", "tres"]:
			others.append(part)
	return scripts + others
