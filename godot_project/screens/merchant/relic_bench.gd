class_name RelicBench
extends Modal
## One of the explorer's relics on the merchant's counter: as it is, as tempering would leave it,
## and what he would do with it.

signal temper_chosen
signal lift_chosen
signal sell_chosen

var _held: Thing
var _proceeds: int = 0
var _figure: RegEx = RegEx.create_from_string("[×+−]?\\d+(\\.\\d+)?%?")

@onready var before: WareCard = %Before
@onready var after: WareCard = %After
@onready var _arrow: Control = %Arrow
@onready var _changes: Label = %Changes
@onready var _note: Label = %Note
@onready var _temper: DealButton = %Temper
@onready var _lift: DealButton = %Lift
@onready var _sell: DealButton = %Sell
@onready var _back: Button = %Back


func show_deals(held: Thing, deals: RelicDeals) -> void:
	# The second click of a double click would land on a trade.
	($Gate as InputGate).blink()
	_held = held
	_proceeds = deals.sell.gold
	before.show_thing(held, "relic", held.relic.rarity)
	after.visible = deals.tempered != null
	_arrow.visible = after.visible
	if after.visible:
		after.show_thing(deals.tempered, "relic", held.relic.rarity)
		_changes.text = _changed_figures(held.gist, deals.tempered.gist)
	_temper.show_deal(deals.temper)
	_lift.show_deal(deals.lift)
	_sell.show_deal(deals.sell)
	var reasons: PackedStringArray = []
	for deal: DealView in [deals.temper, deals.sell]:
		if not deal.offered:
			reasons.append(deal.obstacle)
	_note.text = " ".join(reasons)
	_note.visible = not reasons.is_empty()


## A second press of the button that opened it buys nothing.
func focus_first() -> void:
	Focus.give(_back)


## A line such as "2 → 3" for each figure that differs, if the two texts have as many.
func _changed_figures(old: String, new: String) -> String:
	var olds: Array[RegExMatch] = _figure.search_all(old)
	var news: Array[RegExMatch] = _figure.search_all(new)
	var lines: PackedStringArray = []
	if olds.size() == news.size():
		for index: int in olds.size():
			if olds[index].get_string() != news[index].get_string():
				lines.append("%s → %s" % [olds[index].get_string(), news[index].get_string()])
	return "→" if lines.is_empty() else "\n".join(lines)


func _choose(trade: Signal) -> void:
	close()
	trade.emit()


func _on_temper_pressed() -> void:
	_choose(temper_chosen)


func _on_lift_pressed() -> void:
	_choose(lift_chosen)


func _on_sell_pressed() -> void:
	var question: String = tr(&"sell.relic").format({"name": _held.title, "amount": _proceeds})
	var sell: Callable = _choose.bind(sell_chosen)
	Dialog.ask(self, &"sell.title", question, &"sell.confirm", sell).show_picture(_held.icon)
