class_name MakeRoom
extends Modal
## With a full bag: which item to give up for a ware, or which to keep of those that do not fit.

signal chosen(slot: int)

@export var row_scene: PackedScene

@onready var rows: GridContainer = %Rows
@onready var _wanted: TipEntry = %Wanted
@onready var _text: Label = %Text
@onready var _back: Button = %Back


## `trade` is null where an item is dropped, and not sold.
func show_choice(wanted: WareView, items: Array[ItemView], trade: TradeView) -> void:
	var key: StringName = &"make_room.drop" if trade == null else &"make_room.sell"
	_show(wanted.thing, tr(key).format({"amount": wanted.price}), items, trade)


## [signal chosen] then gives a place in `extras`.
func show_swap(given_up: Thing, extras: Array[ItemView]) -> void:
	_show(given_up, tr(&"make_room.swap"), extras, null)


## A second press of the button that opened it gives nothing up.
func focus_first() -> void:
	Focus.give(_back)


func _show(subject: Thing, question: String, items: Array[ItemView], trade: TradeView) -> void:
	# The second click of a double click would land on an item.
	($Gate as InputGate).blink()
	_wanted.show_tip(Tip.of(subject))
	_text.text = question
	Rows.fit(rows, row_scene, items.size())
	for row: WareCard in rows.get_children():
		var slot: int = row.get_index()
		row.show_thing(items[slot].thing, "", "")
		row.show_proceeds(0 if trade == null else trade.items[slot].gold)
		row.pressed.connect(_choose.bind(slot))


func _choose(slot: int) -> void:
	close()
	chosen.emit(slot)
