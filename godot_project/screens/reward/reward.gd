class_name RewardScreen
extends Screen
## An offer: the spoils of a battle, treasure, a merchant's wares or a campfire.

@export var card_scene: PackedScene
@export var badge_scene: PackedScene

@onready var cards: HBoxContainer = %Cards
@onready var leave_button: Button = %Leave
@onready var _backdrop: Backdrop = $Backdrop
@onready var _top_bar: TopBar = %TopBar
@onready var _picture: Icon = %Picture
@onready var _title: Label = %Title
@onready var _text: Label = %Text
@onready var _gold: Counter = %Gold
@onready var _tokens: Counter = %Tokens
@onready var _gifts: HBoxContainer = %Gifts
@onready var _vignette: Vignette = %Vignette
@onready var _overflow: OverflowNote = %OverflowNote


func refresh() -> void:
	var view: AdventureView = adventure.view()
	var offer: OfferView = view.offer
	if offer == null:
		return
	_backdrop.show_biome(Art.biome(view.biome))
	_top_bar.show_view(view)
	_overflow.show_bag_of(adventure)
	_picture.key = offer.site.icon
	_title.text = tr(&"reward.spoils") if offer.after_battle else offer.site.title
	_text.text = tr(&"reward.pick_one") if offer.picks == 1 else offer.site.text
	_gold.visible = offer.gold > 0
	_gold.show_value(tr(&"reward.gold").format({"amount": offer.gold}), "gain")
	_tokens.visible = offer.tokens > 0
	_tokens.show_value(tr(&"reward.tokens").format({"amount": offer.tokens}), "gain")
	Badge.fill(_gifts, badge_scene, offer.gifts)
	_gifts.visible = not offer.gifts.is_empty()
	if _gifts.visible:
		topic_met.emit("treasure")
	leave_button.text = "reward.skip" if offer.picks == 1 else "reward.leave"
	_vignette.visible = offer.wares.is_empty()
	if _vignette.visible:
		_vignette.show_view(view)
		_vignette.explorer.perform(&"cheer")
		_text.text = view.remark
		leave_button.text = "menu.continue"
	Rows.fit(cards, card_scene, offer.wares.size())
	for index: int in offer.wares.size():
		var ware: WareView = offer.wares[index]
		var card: Card = cards.get_child(index) as Card
		card.show_tip(Tip.of(ware.thing), _kind_of(ware))
		card.show_rarity(ware.rarity)
		card.show_terms(0 if ware.taken else ware.price, ware.obstacle)


func focus_first() -> void:
	Focus.give(cards.get_child(0) as Control if cards.get_child_count() > 0 else leave_button)


func _kind_of(ware: WareView) -> String:
	var kind: String = "kind.%s" % ware.kind
	if tr(kind) == kind:
		return ""
	var rarity: String = tr("rarity.%s" % ware.rarity) if ware.rarity else ""
	var words: String = tr(kind).format({"rarity": rarity}).strip_edges()
	return words.left(1).to_upper() + words.substr(1)


func _take(card: Card) -> void:
	var reply: Reply = adventure.take(card.get_index())
	Sound.play(&"chest" if reply.ok else &"refuse")
	if adventure.view().screen == ScreenKind.REWARD:
		refresh()
	else:
		finished.emit()


func _on_cards_child_entered_tree(node: Node) -> void:
	(node as Card).pressed.connect(_take.bind(node))


func _on_leave_pressed() -> void:
	_leave_by(adventure.leave())
