class_name TitleScreen
extends Screen
## The first screen. It is finished when the player continues an adventure.
## It does not name the classes of its menus, which would be compiled before it shows.

signal start_requested(departure: Departure)
signal opening_requested
signal hall_requested
signal trials_requested
signal mods_requested
signal slot_requested(slot: int)
## `setting_out` if the player took it on their way to a new adventure.
signal tutorial_requested(setting_out: bool)
signal quit_requested

## Each of these is the game's own while it is left empty.
@export var new_adventure_scene: PackedScene:
	get:
		return Scenes.either(new_adventure_scene, Scenes.NEW_ADVENTURE)
@export var help_scene: PackedScene:
	get:
		return Scenes.either(help_scene, Scenes.HELP)
@export var settings_scene: PackedScene:
	get:
		return Scenes.either(settings_scene, Scenes.SETTINGS)
@export var credits_scene: PackedScene:
	get:
		return Scenes.either(credits_scene, Scenes.CREDITS)
@export var slots_scene: PackedScene:
	get:
		return Scenes.either(slots_scene, Scenes.SLOTS)

## Null for none.
var mods: Mods

@onready var _continue: Button = %Continue
@onready var _new: Button = %New
@onready var _hall: Button = %Hall
@onready var _slots: Button = %Slots
@onready var _mods: Button = %Mods
@onready var _trouble: Control = %Trouble
@onready var _version: Label = %Version
@onready var _progress: Label = %Progress
@onready var _profile: Control = %Profile
@onready var _tokens: Counter = %Tokens
@onready var _record: Label = %Record


func refresh() -> void:
	_version.text = ProjectSettings.get_setting("application/config/version")
	var under_way: bool = adventure.is_under_way()
	# Such an adventure is there to be continued, once the question is settled.
	var lacks_mods: bool = not adventure.mod_problem().is_empty()
	_continue.visible = under_way or lacks_mods
	_progress.visible = under_way
	_new.theme_type_variation = &"" if _continue.visible else &"PrimaryButton"
	if under_way:
		var view: AdventureView = adventure.view()
		var facts: Dictionary = {"place": view.biome_title, "health": view.health}
		_progress.text = tr(&"title.progress").format(facts)
	var profile: ProfileView = adventure.profile()
	_profile.visible = profile.adventures > 0
	_hall.visible = profile.adventures > 0
	_slots.text = tr(&"slots.slot").format({"slot": Preferences.settings.slot})
	var count: int = 0 if mods == null else mods.count()
	_mods.text = tr(&"mods.count").format({"count": count}) if count > 0 else "mods.title"
	_trouble.visible = mods != null and mods.has_trouble()
	_tokens.show_value(str(profile.tokens), "gain")
	_record.text = tr(&"title.record").format({"begun": profile.adventures, "won": profile.wins})


func focus_first() -> void:
	Focus.give(_continue if _continue.visible else _new)


func _on_continue_pressed() -> void:
	finished.emit()


func _on_new_pressed() -> void:
	if Preferences.take_tip("tutorial"):
		var text: String = tr(&"tutorial.offer_text")
		var learn: Callable = tutorial_requested.emit.bind(true)
		Dialog.ask(self, &"tutorial.offer", text, &"tutorial.begin", learn).offer(_set_out)
	else:
		_set_out()


func _on_tutorial_pressed() -> void:
	Preferences.settings.see_tip("tutorial")
	Preferences.settings.save()
	tutorial_requested.emit(false)


func _on_trials_pressed() -> void:
	trials_requested.emit()


func _on_hall_pressed() -> void:
	hall_requested.emit()


func _on_mods_pressed() -> void:
	mods_requested.emit()


func _on_slots_pressed() -> void:
	var menu: Modal = slots_scene.instantiate() as Modal
	menu.set(&"adventure", adventure)
	menu.connect(&"chosen", slot_requested.emit)
	menu.open_over(self)


func _on_credits_pressed() -> void:
	var credits: Modal = credits_scene.instantiate() as Modal
	credits.connect(&"opening_requested", opening_requested.emit)
	credits.open_over(self)


func _set_out() -> void:
	var menu: Modal = new_adventure_scene.instantiate() as Modal
	menu.set(&"adventure", adventure)
	menu.connect(&"chosen", start_requested.emit)
	menu.open_over(self)


func _on_help_pressed() -> void:
	(help_scene.instantiate() as Modal).open_over(self)


func _on_settings_pressed() -> void:
	(settings_scene.instantiate() as Modal).open_over(self)


func _on_quit_pressed() -> void:
	quit_requested.emit()
