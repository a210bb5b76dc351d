class_name ModKeeper
extends Node
## Loads the mods, opens their menu, and asks about an adventure that lacks one.

## The slot must be opened anew.
signal changed
signal went_on
signal noticed(text: String)

## Each of these is the game's own while it is left empty.
@export var menu_scene: PackedScene:
	get:
		return Scenes.either(menu_scene, Scenes.MODS)
@export var missing_scene: PackedScene:
	get:
		return Scenes.either(missing_scene, Scenes.MISSING_MODS)

var mods: Mods

var _given: PackedStringArray = []


func _process(_delta: float) -> void:
	if mods != null:
		for text: String in mods.take_notices():
			noticed.emit(text)


func _exit_tree() -> void:
	Mod.use(null)


## `given` are the folders and zips of `--data`.
func load_mods(given: PackedStringArray) -> void:
	_given = given
	mods = Mods.open(Mod.FOLDER, Preferences.settings, given)
	Mod.use(mods)


func open_menu(over: Control, adventure: Adventure) -> void:
	# To name the menu's class would compile it before the title.
	var menu: Modal = menu_scene.instantiate() as Modal
	menu.set(&"given", _given)
	menu.set(&"in_use", adventure.mods_in_use())
	menu.set(&"is_under_way", adventure.is_under_way())
	menu.closed.connect(_on_menu_closed)
	menu.open_over(over)


## Returns whether a mod is missing, and so whether it has asked.
func ask_about_missing(over: Control, adventure: Adventure) -> bool:
	if adventure.mod_problem().is_empty():
		return false
	var question: Modal = missing_scene.instantiate() as Modal
	question.set(&"adventure", adventure)
	question.connect(&"mods_requested", open_menu.bind(over, adventure))
	question.connect(&"went_on", went_on.emit)
	question.connect(&"given_up", _give_up.bind(adventure))
	question.open_over(over)
	return true


## A mod that is on may have been edited meanwhile, so only having none means no change.
func _on_menu_closed() -> void:
	for each: Mods in [mods, Mods.open(Mod.FOLDER, Preferences.settings, _given)]:
		if each.count() > 0 or each.has_trouble():
			changed.emit()
			return


func _give_up(adventure: Adventure) -> void:
	if adventure.is_under_way():
		adventure.abandon()
	else:
		var problem: String = Adventure.drop_adventure(
			Preferences.slot_path(Preferences.settings.slot)
		)
		if not problem.is_empty():
			noticed.emit(problem)
	changed.emit()
