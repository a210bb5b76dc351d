extends "res://tests/support/hands.gd"
## Items that do not fit the bag between battles.


func test_an_item_from_an_event_is_announced_and_can_be_swapped_in():
	await launch_sample("overflow_event")
	check(named("OverflowNote").get_node("Words").text.begins_with("No room"), "the note")
	await click(named("Bag").get_child(0))
	check_equal([_item(0), _item(6)], ["venom_vial", "throwing_knife"], "the bag")


func test_each_of_several_can_be_swapped_in_on_the_map():
	await launch_sample("overflow")
	await click(named("OverflowNote").extras.get_child(1))
	await click(named("Bag").get_child(2))
	await click(named("Bag").get_child(3))
	check_equal([_item(2), _item(3)], ["frost_vial", "black_powder"], "the bag")


func test_one_can_be_swapped_in_by_keyboard_and_by_pad():
	for each in ["keyboard", "pad"]:
		for sample in ["overflow", "overflow_event"]:
			device = each
			await launch_sample(sample)
			var extra = _item(6)
			await use(named("Bag").get_child(1))
			check_equal(_item(1), extra, "%s by %s" % [sample, device])


func test_nothing_is_said_while_all_fits():
	await launch_sample("map")
	check(not named("OverflowNote").visible, "the note")


func _item(slot):
	return main.adventure.view().bag[slot].thing.icon.trim_prefix("item.")
