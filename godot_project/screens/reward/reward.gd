class_name RewardScreen
extends OfferScreen
## An offer: the spoils of a battle, treasure, a campfire, or a merchant who only sells.

@export var card_scene: PackedScene
@export var badge_scene: PackedScene
## A card is this wide, unless all together would be wider than the table.
@export var card_width: float = 330.0
@export var table_width: float = 1220.0

@onready var cards: HBoxContainer = %Cards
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
	cards.custom_minimum_size.x = minf(
		card_width * TextSize.widening() * offer.wares.size(), table_width
	)
	Rows.fit(cards, card_scene, offer.wares.size())
	for index: int in offer.wares.size():
		card_of(index).show_ware(offer.wares[index])
	_show_builds(offer)
	_notice_curses(view)


func focus_first() -> void:
	Focus.give(card_of(0) as Control if cards.get_child_count() > 0 else leave_button)


func card_of(ware: int) -> WareCard:
	return cards.get_child(ware) as WareCard


## Under each relic that starts a build stands that build's way to dig.
func _show_builds(offer: OfferView) -> void:
	if offer.starts_builds:
		_text.text = tr(&"reward.pick_build")
	for index: int in offer.wares.size():
		var relic: RelicView = offer.wares[index].thing.relic
		var starts: bool = offer.starts_builds and not relic.builds.is_empty()
		var banner: BuildBanner = card_of(index).get_node(^"%BuildBanner")
		banner.show_build(relic.builds[0] if starts else null)


func _on_cards_child_entered_tree(node: Node) -> void:
	(node as Card).pressed.connect(func() -> void: _take(node.get_index()))
