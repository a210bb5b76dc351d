class_name Screen
extends Control
## A whole screen of the game. Run alone, it plays its sample on a game that never saves.

## The adventure has moved on to another screen.
signal finished
signal menu_requested
## In a replay, which must stand still under the sheet, and so opens it itself.
signal sheet_requested
## Something is on show that a one-time tip may explain.
signal topic_met(topic: String)

@export var sample: Sample
## A file in `audio/music/`. Empty for that of the level's [Biome].
@export var music: String = ""

## Set before the screen enters the tree.
var adventure: Adventure
## Whether it only shows a replay, and takes no input. Set with `adventure`.
var watching: bool = false


func _ready() -> void:
	if adventure == null:
		adventure = sample.start()
		if adventure == null:
			queue_free()
			return
		finished.connect(get_tree().reload_current_scene, CONNECT_DEFERRED)
	Preferences.changed.connect(refresh)
	var view: AdventureView = adventure.view()
	Sound.play_music(music if music else Art.biome(view.biome if view != null else "").music)
	_open()
	refresh()
	set_process_unhandled_input(not watching)
	focus_first()


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and is_node_ready():
		refresh.call_deferred()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"menu"):
		accept_event()
		_request_menu()


## Shows the adventure as it is now.
func refresh() -> void:
	pass


## Whether nothing is playing, and it takes input.
func is_at_rest() -> bool:
	var own_gate: InputGate = get_node_or_null(^"Gate") as InputGate
	return own_gate == null or own_gate.is_open()


## Whether a one-time tip may open now.
func welcomes_tips() -> bool:
	return is_at_rest()


## Gives the focus to the control that a player would want first.
func focus_first() -> void:
	Focus.first_in(self)


## Runs once, before the first refresh.
func _open() -> void:
	pass


## Runs what `shortcuts` has for the event's action. Returns whether it has anything.
func _take_shortcut(event: InputEvent, shortcuts: Dictionary[StringName, Callable]) -> bool:
	for action: StringName in shortcuts:
		if event.is_action_pressed(action):
			accept_event()
			shortcuts[action].call()
			return true
	return false


func _meet(topic: String) -> void:
	topic_met.emit(topic)


func _request_menu() -> void:
	menu_requested.emit()


func _open_sheet() -> void:
	if watching:
		sheet_requested.emit()
	elif is_at_rest():
		# To name the sheet's class would compile it before the title.
		var sheet: Modal = (Scenes.fetch(Scenes.SHEET) as PackedScene).instantiate() as Modal
		sheet.set(&"adventure", adventure)
		sheet.open_over(self)


## Ends the screen if the action was taken.
func _leave_by(reply: Reply) -> void:
	if reply.ok:
		finished.emit()
	else:
		Sound.play(&"refuse")
