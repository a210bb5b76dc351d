class_name FirstTimes
extends Node
## Explains each system once, when the player meets it, and at most one in a screen or a round.

## The picture of each topic that has a tip. Its strings are `tip.<topic>` and `tip.<topic>.text`.
@export var icons: Dictionary[String, String] = {}

## The most urgent first.
var _waiting: Array[String] = []
var _has_told: bool = false


## Starts afresh on a screen that is about to open.
func watch(screen: Screen) -> void:
	_waiting.clear()
	_has_told = false
	screen.topic_met.connect(_meet)
	# To name the battle screen's class would compile it before the title.
	if screen.has_signal(&"acted"):
		screen.connect(&"acted", _on_acted)


## Shows the most urgent tip that is due. The rest are met again if they are still on show.
func show_next(screen: Screen) -> void:
	for topic: String in _waiting:
		if not _has_told and Preferences.take_tip(topic):
			_has_told = true
			var dialog: Dialog = Dialog.tell(screen, "tip.%s" % topic, tr("tip.%s.text" % topic))
			dialog.show_picture(icons[topic])
	_waiting.clear()


## The trial that introduces a rune of the coming battle; empty if each has been offered.
func take_introduction(adventure: Adventure) -> String:
	for id: String in Trials.of(adventure).introductions():
		if Preferences.take_tip("trial.%s" % id):
			return id
	return ""


func _meet(topic: String) -> void:
	if icons.has(topic) and topic not in _waiting:
		_waiting.append(topic)


func _on_acted(verb: StringName) -> void:
	if verb == &"settle":
		_has_told = false
