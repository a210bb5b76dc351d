class_name OverflowNote
extends Label
## Between battles: shows the bag, says when an item does not fit, and swaps it for the one picked.

@export var bag: Bag

var _adventure: Adventure


func _ready() -> void:
	if bag != null:
		bag.slot_pressed.connect(_swap_for)
		bag.slot_marked.connect(_swap_for)


func show_bag_of(adventure: Adventure) -> void:
	_adventure = adventure
	var view: AdventureView = adventure.view()
	bag.show_items(view.bag, view.bag_slots)
	text = view.overflow_text
	visible = not text.is_empty()


func _swap_for(slot: int) -> void:
	if visible:
		var reply: Reply = _adventure.swap_items(_adventure.view().bag_slots, slot)
		Sound.play(&"chest" if reply.ok else &"refuse")
		show_bag_of(_adventure)
