extends "res://tests/support/hands.gd"
## The merchant's stall. Every price is read from the view, so that tuning breaks nothing.

const DEVICES = ["mouse", "keyboard", "pad"]


func test_he_greets_sells_and_rerolls_for_the_fee_shown():
	for each in DEVICES:
		await _visit(each)
		check(_line().begins_with("merchant.greet."), _line())
		var price = _view().offer.wares[0].price
		var gold = _view().gold
		await carry_out({"do": "take", "ware": 0})
		check_equal([_view().gold, _line()], [gold - price, "merchant.bought"], device)
		check(main.screen.card_of(0).disabled, "the ware is sold")
		var fee = int(main.screen.reroll_button.gold.get_node("Value").text)
		await carry_out({"do": "reroll"})
		check_equal([_view().gold, _line()], [gold - price - fee, "merchant.rerolled"], device)
		check(not main.screen.card_of(0).disabled, "there is a new ware")


func test_he_tempers_lifts_and_buys_by_every_device():
	for each in DEVICES:
		await _visit(each)
		await carry_out({"do": "temper", "relic": "iron_stakes"})
		check(own_relic("iron_stakes").marks.tempered.visible, "the mark by %s" % device)
		check_equal(_line(), "merchant.tempered", "his answer")
		await carry_out({"do": "lift", "relic": "iron_maiden"})
		check(not own_relic("iron_maiden").marks.curse.visible, "the curse by %s" % device)
		check_equal(_line(), "merchant.lifted", "his answer")
		await carry_out({"do": "sell_relic", "relic": "parrot"})
		await carry_out({"do": "sell_item", "slot": 5})
		check_equal([_view().relics.size(), _view().bag.size()], [7, 5], "held by %s" % device)
		check_equal(_line(), "merchant.sold", "his answer")
		await carry_out({"do": "leave"})
		check(main.screen is MapScreen, "he is left")


func test_tempering_shows_the_relic_before_and_after():
	await _visit("mouse")
	await click(own_relic("iron_stakes"))
	var texts = [modal().before, modal().after].map(func(card): return card.get_node("%Text").words)
	check(texts[0] != texts[1] and not named("Lift").visible, str(texts))
	await click(named("Temper"))
	check_equal(_view().relics[0].gist, texts[1], "what it became")
	await click(own_relic("iron_stakes"))
	check(not modal().after.visible and not named("Temper").visible, "it is tempered only once")


func test_selling_a_relic_asks_first_and_a_cursed_one_is_not_bought():
	await _visit("mouse")
	await click(own_relic("echo_stone"))
	await click(named("Sell"))
	check(modal() is Dialog, "he asks")
	await click(named("Back"))
	await click(named("Back"))
	check_equal(_view().relics.size(), 8, "relics")
	await click(own_relic("iron_maiden"))
	check(not named("Sell").visible, "no sale")
	check(tr("refusal.cursed") in named("Note").text, named("Note").text)


func test_a_thin_purse_is_answered_and_changes_nothing():
	await _visit("mouse")
	while _view().offer.trade.reroll.obstacle.is_empty():
		await click(main.screen.reroll_button)
	var turns = _view().record.turns
	await click(main.screen.reroll_button)
	check_equal([_line(), _view().record.turns], ["merchant.poor", turns], "the reroll")


func test_a_double_click_rerolls_once():
	await _visit("mouse")
	var turns = _view().record.turns
	tap(main.screen.reroll_button)
	await frames(6)
	await click(main.screen.reroll_button)
	check_equal(_view().record.turns, turns + 1, "actions")


func test_the_trades_and_curses_are_each_explained_once():
	Preferences.settings.tips = true
	for tip in ["tip.trade", "tip.curse", ""]:
		await launch_sample("stall")
		check_equal(named("Title").text if modal() != null else "", tip, "the tip")


func test_a_merchant_of_the_first_edition_only_sells():
	var project = ProjectSettings.globalize_path("res://")
	var old = project.path_join("../tests/saves/v1/reward-merchant.json")
	DirAccess.copy_absolute(old, SlotsMenu.path_of(Preferences.settings.slot))
	await launch()
	await click(named("Continue"))
	check(main.screen is RewardScreen and _view().offer.trade == null, "no trade")
	check(not main.adventure.reroll().ok, "no reroll")
	await click(named("Bag").get_child(0), MOUSE_BUTTON_RIGHT)
	check(modal() == null, "nothing is dropped")
	await press_key(KEY_C)
	check(not named("GiftsTitle").visible and not named("Potency").visible, "no ledger or potency")


func _visit(by):
	device = by
	await launch_sample("stall")


func _view():
	return main.adventure.view()


func _line():
	return main.screen.stall.line.text
