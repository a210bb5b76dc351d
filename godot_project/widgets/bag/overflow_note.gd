class_name OverflowNote
extends HBoxContainer
## Between battles: fills the bag, shows what does not fit, and swaps that for the item picked.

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
		bag.slot_pressed.connect(_swap_for)
		bag.slot_marked.connect(_swap_for)


func show_bag_of(adventure: Adventure) -> void:
	_adventure = adventure
	var view: AdventureView = adventure.view()
	bag.show_items(view.bag.slice(0, view.bag_slots), view.bag_slots)
	extras.show_items(view.bag.slice(view.bag_slots), 0)
	_words.text = view.overflow_text
	visible = not view.overflow_text.is_empty()
	if visible:
		_wanted %= extras.get_child_count()
	for extra: Node in extras.get_children():
		(extra as Slot).modulate = Color.WHITE if extra.get_index() == _wanted else waiting_tint


func _swap_for(slot: int) -> void:
	if visible:
		var reply: Reply = _adventure.swap_items(_adventure.view().bag_slots + _wanted, slot)
		Sound.play(&"chest" if reply.ok else &"refuse")
		_want(_wanted + 1)


func _want(extra: int) -> void:
	_wanted = extra
	show_bag_of(_adventure)
