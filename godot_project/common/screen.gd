class_name Screen
extends Control
## A whole screen of the game. Run alone, it plays its sample on a game that never saves.

## The adventure has moved on to another screen.
signal finished
signal menu_requested

@export var sample: Sample
## A file in `audio/music/`.
@export var music: String = "dungeon"

## Set before the screen enters the tree.
var adventure: Adventure


func _ready() -> void:
	if adventure == null:
		adventure = Adventure.sample(sample.situation)
		finished.connect(get_tree().reload_current_scene, CONNECT_DEFERRED)
	Sound.play_music(music)
	_open()
	refresh()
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


## Gives the focus to the control that a player would want first.
func focus_first() -> void:
	Focus.first_in(self)


## Runs once, before the first refresh.
func _open() -> void:
	pass


func _request_menu() -> void:
	menu_requested.emit()


## Ends the screen if the action was taken.
func _leave_by(reply: Reply) -> void:
	if reply.ok:
		finished.emit()
	else:
		Sound.play(&"refuse")
