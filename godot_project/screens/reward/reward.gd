class_name RewardScreen
extends OfferScreen
## An offer: the spoils of a battle, treasure, a campfire, or a merchant who only sells.

@export var card_scene: PackedScene
@export var earning_scene: PackedScene
## A card is this wide, unless all together would be wider than the table.
@export var card_width: float = 274.0
@export var table_width: float = 1020.0
## With more wares than this, the explorer has no room to speak.
@export var wares_beside_speech: int = 3

@onready var cards: HBoxContainer = %Cards
@onready var diorama: Diorama = %Diorama
@onready var _room: Room = %Room
@onready var _top_bar: TopBar = %TopBar
@onready var _title: Label = %Title
@onready var _about: Label = %About
@onready var _text: Label = %Text
@onready var _earnings: Control = %Earnings
@onready var _voice: Control = %Voice
@onready var _speech: Speech = %Speech
@onready var _caption: BagCaption = %BagCaption
@onready var _overflow: OverflowNote = %OverflowNote


func refresh() -> void:
	var view: AdventureView = adventure.view()
	var offer: OfferView = view.offer
	if offer == null:
		return
	_top_bar.show_view(view)
	_overflow.show_bag_of(adventure)
	_caption.show_view(view)
	_show_place(view)
	var earned: Array[StakesView] = adventure.earnings()
	earned.append_array(offer.paid)
	Stakes.fill(_earnings, earning_scene, earned)
	if not offer.gifts.is_empty():
		_meet("treasure")
	_show_wares(offer)
	_show_terms(offer)
	banish_button.show_offer(offer)
	_notice_curses(view)


func focus_first() -> void:
	Focus.give(card_of(0) as Control if cards.get_child_count() > 0 else leave_button)


func card_of(ware: int) -> WareCard:
	return cards.get_child(ware) as WareCard


func _open() -> void:
	var view: AdventureView = adventure.view()
	if view.offer != null and view.offer.after_battle:
		diorama.show_explorer(view.explorer)
		diorama.explorer.perform(&"cheer")


func _show_place(view: AdventureView) -> void:
	var offer: OfferView = view.offer
	_room.show_biome(Art.biome(view.biome))
	diorama.show_explorer(view.explorer)
	diorama.show_site(offer.site.icon)
	_title.text = tr(&"reward.spoils") if offer.after_battle else offer.site.title
	_about.text = offer.site.text
	_about.visible = not offer.after_battle
	_speech.show_view(view)
	_voice.visible = offer.wares.size() <= wares_beside_speech and not TextSize.is_large()


## Wares stand on the floor only if all can, so that their plaques are level.
func _show_wares(offer: OfferView) -> void:
	var count: int = offer.wares.size()
	cards.custom_minimum_size.x = minf(card_width * TextSize.widening() * count, table_width)
	Rows.fit(cards, card_scene, count)
	var props: Array = offer.wares.map(func(it: WareView) -> Texture2D: return Art.prop(it.kind))
	for plinth: Plinth in cards.get_children():
		var ware: WareView = offer.wares[plinth.get_index()]
		plinth.show_ware(ware)
		plinth.stand_as(null if null in props else Art.prop(ware.kind))
		var starts: bool = offer.starts_builds and not ware.thing.relic.builds.is_empty()
		plinth.banner.show_build(ware.thing.relic.builds[0] if starts else null)


func _show_terms(offer: OfferView) -> void:
	_text.visible = not offer.wares.is_empty() and offer.picks < offer.wares.size()
	if offer.starts_builds:
		_text.text = tr(&"reward.pick_build")
	elif offer.picks == 1:
		_text.text = tr(&"reward.pick_one")
	else:
		_text.text = tr(&"reward.pick_some").format({"amount": offer.picks})
	leave_button.text = "reward.skip" if offer.picks == 1 else "reward.leave"
	if offer.wares.is_empty():
		leave_button.text = "menu.continue"


func _on_cards_child_entered_tree(node: Node) -> void:
	(node as Card).pressed.connect(func() -> void: _take(node.get_index()))
