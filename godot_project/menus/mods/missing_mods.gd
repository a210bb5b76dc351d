class_name MissingMods
extends Modal
## Asks what is to become of an adventure that lacks one of its mods.

signal mods_requested
## The adventure has let go of the mod.
signal went_on
signal given_up

var adventure: Adventure

@onready var _text: Label = %Text
@onready var _advice: Label = %Advice
@onready var _go_on: Button = %GoOn


func _ready() -> void:
	super()
	if adventure != null:
		_text.text = adventure.mod_problem()
		_go_on.visible = adventure.is_under_way()
		_advice.text = "mods.put_back_or_go_on" if _go_on.visible else "mods.put_back"


func _on_mods_pressed() -> void:
	close()
	mods_requested.emit()


func _on_go_on_pressed() -> void:
	adventure.go_on_without_mods()
	close()
	went_on.emit()


func _on_give_up_pressed() -> void:
	var key: StringName = (
		&"mods.give_up_paid" if adventure.is_under_way() else &"mods.give_up_unpaid"
	)
	Dialog.ask(self, &"abandon.title", tr(key), &"abandon.confirm", _give_up)


func _give_up() -> void:
	close()
	given_up.emit()
