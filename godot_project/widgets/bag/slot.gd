class_name Slot
extends Button
## One place in the bag.

## The right mouse button, or the flag key, was used on it.
signal marked

var _thing: Thing

@onready var glow: Control = $Glow
@onready var _picture: Icon = $Icon
@onready var _chosen: Control = $Chosen
@onready var _overflow: Control = $Overflow


func _gui_input(event: InputEvent) -> void:
	if Bindings.is_flag_press(event):
		accept_event()
		marked.emit()


## `item` is null for an empty slot. `advice` is added to its tooltip.
func show_item(item: ItemView, inviting: bool, advice: String) -> void:
	show_thing(item.thing if item != null else null, advice)
	_chosen.visible = item != null and item.chosen
	_overflow.visible = item != null and item.overflows
	glow.visible = item != null and item.usable and inviting


## `thing` is null for an empty slot.
func show_thing(thing: Thing, advice: String) -> void:
	_picture.key = thing.icon if thing != null else ""
	disabled = thing == null
	accessibility_name = thing.title if thing != null else tr(&"bag.empty")
	_thing = thing
	advise(advice)


func advise(advice: String) -> void:
	var tips: Array[Tip] = []
	if _thing != null:
		tips.append(Tip.of(_thing))
		if not advice.is_empty():
			tips.append(Tip.new("", "", advice))
	Tips.attach(self, tips)
