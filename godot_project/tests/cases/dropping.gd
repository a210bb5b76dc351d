extends "res://tests/support/hands.gd"
## Dropping an item, and giving one up for a ware.


func test_an_item_is_dropped_on_every_screen_with_a_bag_by_every_device():
	for each in ["mouse", "keyboard", "pad"]:
		for sample in ["battle", "map", "event", "treasure_full_bag", "stall"]:
			device = each
			await launch_sample(sample)
			var items = _items()
			await carry_out({"do": "drop", "slot": 0})
			check_equal(_items(), items.slice(1), "%s by %s" % [sample, device])
			check(named("Bag").get_child(items.size() - 1).disabled, "the last slot is empty")
			check(focused() != null, "something has the focus")


func test_dropping_asks_first():
	await launch_sample("battle")
	var items = _items()
	await click(named("Bag").get_child(0), MOUSE_BUTTON_RIGHT)
	await click(named("Back"))
	check_equal(_items(), items, "the bag")


func test_an_item_that_overflows_is_dropped_and_one_inside_is_swapped_for_it():
	await launch_sample("full_bag")
	var extra = _items()[6]
	await click(named("Bag").get_child(2), MOUSE_BUTTON_RIGHT)
	await carry_out({"do": "drop", "slot": 6})
	check_equal([_items().size(), _items()[2]], [6, extra], "in a battle")
	await launch_sample("overflow_event")
	await click(named("OverflowNote").extras.get_child(0), MOUSE_BUTTON_RIGHT)
	await answer_dialogs()
	check(_items().size() == 6 and not named("OverflowNote").visible, "between battles")


func test_in_a_battle_each_of_several_that_overflow_can_be_swapped_in_by_every_device():
	for each in ["mouse", "keyboard", "pad"]:
		device = each
		await launch_sample("full_bag")
		await give(["black_powder", "frost_vial"])
		for extra in [2, 1, 0]:
			var wanted = _items()
			var given_up = wanted[3]
			wanted[3] = wanted[6 + extra]
			wanted[6 + extra] = given_up
			await use(named("Bag").get_child(3), "flag")
			await use(modal().rows.get_child(extra))
			check_equal(_items(), wanted, "extra %d by %s" % [extra, device])


func test_with_a_full_bag_a_ware_takes_the_place_of_the_item_picked():
	for each in ["mouse", "keyboard", "pad"]:
		for sample in ["treasure_full_bag", "stall"]:
			device = each
			await launch_sample(sample)
			var view = main.adventure.view()
			var index = view.offer.wares.find_custom(func(ware): return ware.needs_room)
			var ware = view.offer.wares[index]
			var fetched = view.offer.trade.items[2].gold if view.offer.trade != null else 0
			var wanted = _items() + [ware.thing.icon]
			wanted.remove_at(2)
			await use(main.screen.card_of(index))
			await use(modal().rows.get_child(2))
			check_equal(_items(), wanted, "%s by %s" % [sample, device])
			check_equal(main.adventure.view().gold, view.gold + fetched - ware.price, "gold")


func test_going_back_gives_nothing_up():
	await launch_sample("stall")
	var wares = main.adventure.view().offer.wares
	var items = _items()
	await click(main.screen.card_of(wares.find_custom(func(ware): return ware.needs_room)))
	await press_key(KEY_ENTER)
	check(modal() == null and _items() == items, "the bag is as it was")


func _items():
	return main.adventure.view().bag.map(func(item): return item.thing.icon)
