extends "res://tests/support/case.gd"
## An item that does not fit the bag between battles.


func test_it_is_announced_and_can_be_swapped_in_on_each_screen_that_shows_the_bag():
	for sample in ["overflow", "overflow_event", "overflow_merchant"]:
		await launch_sample(sample)
		var note = named("OverflowNote")
		check(note.visible and note.text.begins_with("Black Powder does not fit"), note.text)
		await click(named("Bag").get_child(0))
		check_equal(main.adventure.view().bag[0].thing.icon, "item.black_powder", sample)
		check(note.text.begins_with("Throwing Knife does not fit"), note.text)


func test_it_can_be_swapped_in_with_the_keyboard():
	await launch_sample("overflow_event")
	for step in 30:
		if focused() is not Slot:
			await press_key(KEY_TAB)
	var slot = focused().get_index()
	await press_key(KEY_ENTER)
	check_equal(main.adventure.view().bag[slot].thing.icon, "item.black_powder", "the slot")


func test_nothing_is_said_or_swapped_while_all_fits():
	await launch_sample("map")
	check(not named("OverflowNote").visible, "the note")
