extends "res://tests/support/hands.gd"
## Descriptions have the numbers that the explorer's modifiers make of them.


func test_an_item_deals_what_it_says_with_and_without_the_crucible():
	var dealt = []
	for relics in [[], ["crucible"]]:
		await launch_sample("longest_settlement")
		await give(relics)
		var battle = main.screen.battle
		var knife = battle.view().bag[2].thing
		var lines = battle.forecast().lines.filter(func(line): return line.icon == knife.icon)
		var hit = lines[-1].outcomes[0]
		dealt.append(hit.whole + hit.blocked)
		check(" %d damage" % dealt[-1] in knife.text, "%s for %s" % [dealt[-1], knife.text])
	check(dealt[1] > dealt[0], "the Crucible adds to it: %s" % [dealt])


func test_a_relic_at_the_merchant_has_the_numbers_that_its_own_tempering_will_give():
	await launch_sample("twenty_relics")
	await give(["crucible"])
	var before = main.adventure.view().relics[-1].text
	var promised = main.adventure.view().offer.trade.relics[-1].tempered.text
	check(main.adventure.temper("crucible").ok, "it is tempered")
	check_equal(main.adventure.view().relics[-1].text, promised, "its text")
	check(promised != before, promised)


func test_a_find_of_focus_says_what_one_is_worth_to_this_explorer():
	var worths = []
	for relics in [[], ["thinking_cap"]]:
		await launch_sample("tethers")
		await give(relics)
		var finds = main.screen.battle.board().view().finds
		var focus = finds.filter(func(find): return find.thing.icon == "ui.focus")[0].thing
		worths.append(main.adventure.sheet().focus_percent)
		check(" %d%%" % worths[-1] in focus.text, focus.text)
	check(worths[1] > worths[0], "the cap adds to it: %s" % [worths])


func test_a_shard_names_the_cap_that_counts():
	var caps = []
	for relics in [[], ["deep_pockets"]]:
		await launch_sample("tethers")
		await give(relics)
		var shard = main.screen.battle.view().haul.filter(func(thing): return thing.cap > 0)[0]
		caps.append(shard.cap)
		check("At most %d of them" % shard.cap in shard.text, shard.text)
	check(caps[1] > caps[0], "the relic raises it: %s" % [caps])


func test_a_hazard_names_the_ambush_that_this_explorer_would_suffer():
	var shares = []
	var losses = []
	for relics in [[], ["padded_cloak"]]:
		await launch_sample("battle")
		await give(relics)
		var events = main.screen.battle.board().dig(Vector2i(5, 1)).events
		var hazard = events.filter(func(event): return event.kind == EventKind.STIRRED)[0].things[0]
		var lines = main.screen.battle.forecast().lines
		shares.append(hazard.text.get_slice("%", 0).to_int())
		losses.append(
			lines.filter(func(line): return line.kind == LineKind.STIR)[0].outcomes[0].whole
		)
	check(shares[1] < shares[0], "the cloak lessens it: %s" % [shares])
	var foretold = float(losses[0]) * shares[1] / shares[0]
	check(absf(losses[1] - foretold) <= 1.0, "%s for %s" % [losses, shares])
