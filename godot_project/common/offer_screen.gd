class_name OfferScreen
extends Screen
## A screen with wares. For an item that does not fit the bag, it asks which to give up.

@export var make_room_scene: PackedScene

@onready var leave_button: Button = %Leave
@onready var banish_button: BanishButton = %Banish


## The card of the ware at this index of [member OfferView.wares].
func card_of(_ware: int) -> WareCard:
	return null


## Runs after each attempt to take a ware, unless that ended the offer.
func _answer(_ware: WareView, _reply: Reply) -> void:
	refresh()


func _take(index: int) -> void:
	var view: AdventureView = adventure.view()
	var ware: WareView = view.offer.wares[index]
	if ware.needs_room:
		var question: MakeRoom = make_room_scene.instantiate() as MakeRoom
		question.open_over(self)
		question.show_choice(ware, view.bag, view.offer.trade)
		question.chosen.connect(_exchange.bind(index))
		return
	var reply: Reply = adventure.take(index)
	Sound.play(&"chest" if reply.ok else &"refuse")
	if adventure.view().screen == ScreenKind.REWARD:
		_answer(ware, reply)
	else:
		finished.emit()


func _exchange(slot: int, index: int) -> void:
	var sells: bool = adventure.view().offer.trade != null
	var reply: Reply = adventure.sell_item(slot) if sells else adventure.drop_item(slot)
	refresh()
	if reply.ok:
		_take(index)


func _banish(index: int) -> void:
	Sound.play(&"fall" if adventure.banish(index).ok else &"refuse")
	refresh()
	if index < adventure.view().offer.wares.size():
		Pop.play(card_of(index), 0.6, 0.4)
		Focus.give(card_of(index))
	else:
		focus_first()


## For the one-time tip.
func _notice_curses(view: AdventureView) -> void:
	var things: Array = view.offer.wares.map(func(ware: WareView) -> Thing: return ware.thing)
	for thing: Thing in things + view.relics:
		if thing.relic != null and not thing.relic.curse.is_empty():
			_meet("curse")


func _on_banish_pressed() -> void:
	BanishMenu.ask(self, adventure.view().offer, _banish)


func _on_leave_pressed() -> void:
	_leave_by(adventure.leave())
