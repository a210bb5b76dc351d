class_name BanishMenu
extends Modal
## Asks which of the relics on offer to banish.

## By its index in [member OfferView.wares].
signal chosen(ware: int)

const SCENE: String = "res://menus/banish/banish_menu.tscn"

@export var card_scene: PackedScene

var offer: OfferView

@onready var cards: HBoxContainer = %Cards
@onready var _left: Counter = %Left
@onready var _back: Button = %Back
## The second click of a double click would land on a relic.
@onready var _gate: InputGate = $Gate


static func ask(beneath: Control, shown: OfferView, then: Callable) -> void:
	var menu: BanishMenu = (load(SCENE) as PackedScene).instantiate() as BanishMenu
	menu.offer = shown
	menu.chosen.connect(then)
	menu.open_over(beneath)


func _ready() -> void:
	super()
	if offer == null:
		offer = Adventure.sample("banishing").view().offer
	for index: int in offer.wares.size():
		var ware: WareView = offer.wares[index]
		if ware.banishable:
			var card: WareCard = card_scene.instantiate() as WareCard
			cards.add_child(card)
			card.show_thing(ware.thing, ware.kind, ware.rarity)
			card.show_terms(0, "")
			card.pressed.connect(_choose.bind(index))
	_left.show_value(tr(&"banish.left").format({"amount": offer.banishes}))
	_gate.blink()


func focus_first() -> void:
	Focus.give(_back)


func _choose(ware: int) -> void:
	close()
	chosen.emit(ware)
