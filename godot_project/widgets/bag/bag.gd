class_name Bag
extends HBoxContainer
## The explorer's items, and any that overflow.

signal slot_pressed(slot: int)
signal slot_marked(slot: int)

@export var slot_scene: PackedScene

## Those on show, in a battle.
var _items: Array[ItemView] = []


func _ready() -> void:
	Device.changed.connect(_advise_anew)


## Asks before an item is thrown away, and calls `drop` if the player agrees.
static func ask_to_drop(beneath: Control, item: Thing, drop: Callable) -> void:
	var question: String = TranslationServer.translate(&"drop.text").format({"name": item.title})
	Dialog.ask(beneath, &"drop.title", question, &"drop.confirm", drop).show_picture(item.icon)


## In a battle. With `inviting`, the items that can be used glow.
func show_items(items: Array[ItemView], slots: int, inviting: bool = false) -> void:
	Rows.fit(self, slot_scene, maxi(slots, items.size()))
	_items = items
	for index: int in get_child_count():
		var item: ItemView = items[index] if index < items.size() else null
		var advice: String = _advice(item) if item != null else ""
		(get_child(index) as Slot).show_item(item, inviting, advice)


## Between battles, with a line for each item that says what a press does.
func show_with_advice(items: Array[ItemView], slots: int, advice: PackedStringArray) -> void:
	Rows.fit(self, slot_scene, maxi(slots, items.size()))
	for slot: Slot in get_children():
		var index: int = slot.get_index()
		if index < items.size():
			slot.show_item(items[index], false, advice[index])
		else:
			slot.show_item(null, false, "")


## Stops every glow.
func calm() -> void:
	for child: Node in get_children():
		(child as Slot).glow.hide()


func _advise_anew() -> void:
	for index: int in _items.size():
		(get_child(index) as Slot).advise(_advice(_items[index]))


func _advice(item: ItemView) -> String:
	var overflowing: bool = _items.any(func(each: ItemView) -> bool: return each.overflows)
	var use: StringName = &"bag.use" if item.is_tool else &"bag.choose"
	var lines: PackedStringArray = [Bindings.prompt(&"bag.keep" if item.chosen else use)]
	if not item.usable and not item.chosen:
		lines = [item.obstacle]
	if overflowing:
		lines.append(Bindings.prompt(&"bag.overflows" if item.overflows else &"bag.swap"))
	if item.droppable and (item.overflows or not overflowing):
		lines.append(Bindings.prompt(&"bag.drop"))
	return "\n".join(lines)


func _on_child_entered_tree(node: Node) -> void:
	var slot: Slot = node as Slot
	slot.pressed.connect(func() -> void: slot_pressed.emit(slot.get_index()))
	slot.marked.connect(func() -> void: slot_marked.emit(slot.get_index()))
