class_name OverflowNote
extends HBoxContainer
## Between battles: fills the bag, and shows what does not fit. An item that is picked is swapped
## for that, or else dropped.

signal item_dropped

@export var bag: Bag
## Of those that do not fit, all but the one that is swapped in next.
@export var waiting_tint: Color = Color(1, 1, 1, 0.5)

var _adventure: Adventure
## Which of the items that do not fit is swapped in next.
var _wanted: int = 0

@onready var extras: Bag = $Extras
@onready var _words: Label = $Words


func _ready() -> void:
	if bag != null:
		bag.slot_pressed.connect(_give_up)
		bag.slot_marked.connect(_give_up)


func show_bag_of(adventure: Adventure) -> void:
	if _adventure == null:
		Device.changed.connect(_advise_anew)
	_adventure = adventure
	var view: AdventureView = adventure.view()
	_words.text = view.overflow_text
	visible = not view.overflow_text.is_empty()
	var slots: int = view.bag_slots
	var advice: PackedStringArray = view.bag.map(_advice)
	bag.show_with_advice(view.bag.slice(0, slots), slots, advice)
	extras.show_with_advice(view.bag.slice(slots), 0, advice.slice(slots))
	if visible:
		_wanted %= extras.get_child_count()
	for extra: Node in extras.get_children():
		(extra as Slot).modulate = Color.WHITE if extra.get_index() == _wanted else waiting_tint


func _advise_anew() -> void:
	show_bag_of(_adventure)


func _advice(item: ItemView) -> String:
	if visible and not item.overflows:
		return Bindings.prompt(&"bag.swap")
	return Bindings.prompt(&"bag.drop") if item.droppable else ""


func _give_up(slot: int) -> void:
	if visible:
		var reply: Reply = _adventure.swap_items(_adventure.view().bag_slots + _wanted, slot)
		Sound.play(&"chest" if reply.ok else &"refuse")
		_want(_wanted + 1)
	else:
		_ask_to_drop(slot)


func _ask_to_drop(slot: int) -> void:
	var items: Array[ItemView] = _adventure.view().bag
	if slot < items.size() and items[slot].droppable:
		Bag.ask_to_drop(owner as Control, items[slot].thing, _drop.bind(slot))


func _drop(slot: int) -> void:
	Sound.play(&"unflag" if _adventure.drop_item(slot).ok else &"refuse")
	item_dropped.emit()
	if get_viewport().gui_get_focus_owner() == null:
		Focus.first_in(bag)


func _want(extra: int) -> void:
	_wanted = extra
	show_bag_of(_adventure)


func _on_extras_slot_marked(extra: int) -> void:
	_ask_to_drop(_adventure.view().bag_slots + extra)
