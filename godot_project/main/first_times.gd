class_name FirstTimes
extends Node
## Explains each system once, when the player first meets it.

## The picture of each topic that has a tip. Its strings are `tip.<topic>` and `tip.<topic>.text`.
@export var icons: Dictionary[String, String] = {}

var _waiting: Array[String] = []


func meet(topic: String) -> void:
	if icons.has(topic) and topic not in _waiting:
		_waiting.append(topic)


func forget_waiting() -> void:
	_waiting.clear()


## Shows the next tip that is due, if there is one.
func show_next(screen: Screen) -> void:
	while not _waiting.is_empty():
		var topic: String = _waiting.pop_front()
		if Preferences.settings.tips and Preferences.settings.see_tip(topic):
			Preferences.settings.save()
			var dialog: Dialog = Dialog.tell(screen, "tip.%s" % topic, tr("tip.%s.text" % topic))
			dialog.show_picture(icons[topic])
			return
