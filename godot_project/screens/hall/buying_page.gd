class_name BuyingPage
extends EntryPage
## A page whose selected entry can be bought.

signal spent

@onready var act_button: Button = %Act
@onready var detail: EntryDetail = %Detail


func _buy(_id: String) -> Reply:
	return null


func _show_entry(entry: Entry) -> void:
	detail.show_entry(entry)
	act_button.visible = entry != null
	act_button.disabled = entry == null or entry.owned or not entry.obstacle.is_empty()


func _onward() -> Control:
	return act_button


func _on_act_pressed() -> void:
	var reply: Reply = _buy(entries[selected].id)
	Sound.play(&"level_up" if reply.ok else &"refuse")
	spent.emit()
	Focus.give(selected_tile())
	Pop.play(selected_tile())
