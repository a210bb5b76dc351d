class_name MerchantScreen
extends OfferScreen
## A merchant who trades: his wares, and the explorer's own relics and items to bring to him.

@export var relic_scene: PackedScene
@export var goods_scene: PackedScene
@export var badge_scene: PackedScene
@export var bench_scene: PackedScene

## By the index of their wares.
var _cards: Array[WareCard] = []

@onready var stall: Stall = %Stall
@onready var reroll_button: DealButton = %Reroll
@onready var own_relics: RelicShelf = %OwnRelics
@onready var bag: Bag = %Bag
## Keeps the second click of a double click from spending gold.
@onready var _gate: InputGate = $Gate
@onready var _room: Room = $Room
@onready var _top_bar: TopBar = %TopBar
@onready var _relics: HBoxContainer = %Relics
@onready var _goods: HBoxContainer = %Goods
@onready var _own: Control = %Own


func refresh() -> void:
	var view: AdventureView = adventure.view()
	if view.offer == null:
		return
	_room.show_biome(Art.biome(view.biome))
	_top_bar.show_view(view)
	stall.show_site(view.offer.site)
	stall.speech.show_view(view)
	_show_wares(view.offer.wares)
	reroll_button.show_deal(view.offer.trade.reroll)
	banish_button.show_offer(view.offer)
	Badge.fill(own_relics, badge_scene, view.relics)
	_own.visible = not view.relics.is_empty()
	_show_items_for_sale()
	_meet("trade")
	_notice_curses(view)


func focus_first() -> void:
	Focus.give(leave_button if _cards.is_empty() else _cards[0] as Control)


func card_of(ware: int) -> WareCard:
	return _cards[ware]


func _open() -> void:
	Device.changed.connect(_show_items_for_sale)
	stall.greet(adventure.view().record.turns)


## Relics stand on tall cards, and all else lies in a row beneath.
func _show_wares(wares: Array[WareView]) -> void:
	var tall: int = wares.filter(_is_relic).size()
	Rows.fit(_relics, relic_scene, tall)
	Rows.fit(_goods, goods_scene, wares.size() - tall)
	var relics: Array[Node] = _relics.get_children()
	var goods: Array[Node] = _goods.get_children()
	_cards.clear()
	for ware: WareView in wares:
		var card: WareCard = relics.pop_front() if _is_relic(ware) else goods.pop_front()
		card.show_ware(ware)
		_cards.append(card)


func _is_relic(ware: WareView) -> bool:
	return ware.thing.relic != null


func _show_items_for_sale() -> void:
	var view: AdventureView = adventure.view()
	if view.offer != null and view.offer.trade != null:
		bag.show_with_advice(view.bag, view.bag_slots, view.offer.trade.items.map(_sale_advice))


func _sale_advice(deal: DealView) -> String:
	return Bindings.prompt(&"bag.sell").format({"amount": deal.gold})


func _answer(ware: WareView, reply: Reply) -> void:
	_gate.blink()
	if reply.ok:
		stall.say(&"merchant.bought", &"cheer")
	elif ware.too_dear:
		stall.say(&"merchant.poor")
	refresh()
	_top_bar.flash_relic(ware.thing.icon)


## Takes a trade, and has the merchant answer with this line.
func _trade(action: Callable, line: StringName, sound: StringName, gesture: StringName) -> void:
	_gate.blink()
	var reply: Reply = action.call()
	Sound.play(sound if reply.ok else &"refuse")
	stall.say(line if reply.ok else &"merchant.poor", gesture if reply.ok else &"")
	refresh()
	if get_viewport().gui_get_focus_owner() == null:
		focus_first()
	for event: GameEvent in reply.events:
		_flourish(event)


func _flourish(event: GameEvent) -> void:
	if event.kind == EventKind.REROLLED:
		for card: WareCard in _cards:
			Pop.play(card, 0.85)
	elif event.kind in [EventKind.TEMPERED, EventKind.CURSE_LIFTED]:
		for badge: Badge in own_relics.get_children():
			if badge.picture.key == event.things[0].icon:
				Pop.play(badge, 2.0, 0.5)


func _sell(action: Callable) -> void:
	_trade(action, &"merchant.sold", &"coin", &"cheer")


func _open_bench(badge: Badge) -> void:
	var view: AdventureView = adventure.view()
	var held: Thing = view.relics[badge.get_index()]
	var id: String = held.relic.id
	var bench: RelicBench = bench_scene.instantiate() as RelicBench
	bench.open_over(self)
	bench.show_deals(held, view.offer.trade.relics[badge.get_index()])
	bench.sell_chosen.connect(_sell.bind(adventure.sell_relic.bind(id)))
	bench.temper_chosen.connect(
		_trade.bind(adventure.temper.bind(id), &"merchant.tempered", &"level_up", &"attack")
	)
	bench.lift_chosen.connect(
		_trade.bind(adventure.lift_curse.bind(id), &"merchant.lifted", &"heal", &"attack")
	)


func _on_shelf_child_entered_tree(node: Node) -> void:
	(node as Card).pressed.connect(func() -> void: _take(_cards.find(node)))


func _on_own_relics_child_entered_tree(node: Node) -> void:
	(node as Badge).pressed.connect(_open_bench.bind(node))


func _on_reroll_pressed() -> void:
	_trade(adventure.reroll, &"merchant.rerolled", &"refresh", &"attack")


func _on_bag_slot_pressed(slot: int) -> void:
	var view: AdventureView = adventure.view()
	if slot < view.bag.size():
		var item: Thing = view.bag[slot].thing
		var facts: Dictionary = {"name": item.title, "amount": view.offer.trade.items[slot].gold}
		var sell: Callable = _sell.bind(adventure.sell_item.bind(slot))
		var question: String = tr(&"sell.item").format(facts)
		Dialog.ask(self, &"sell.title", question, &"sell.confirm", sell).show_picture(item.icon)


func _on_bag_slot_marked(slot: int) -> void:
	var items: Array[ItemView] = adventure.view().bag
	if slot < items.size() and items[slot].droppable:
		Bag.ask_to_drop(self, items[slot].thing, _drop.bind(slot))


func _drop(slot: int) -> void:
	Sound.play(&"unflag" if adventure.drop_item(slot).ok else &"refuse")
	refresh()
