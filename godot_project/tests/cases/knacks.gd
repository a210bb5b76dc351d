extends "res://tests/support/hands.gd"
## The explorer's knacks in the top bar.


func test_twenty_knacks_are_all_told_and_leave_the_relics_their_room():
	await launch_sample("many_knacks")
	var knacks = main.adventure.view().knacks
	check(knacks.size() >= 20, "%d knacks" % knacks.size())
	var told = {}
	for badge in _shelf().get_children():
		told[badge] = await tooltip_of(badge)
	for knack in knacks:
		var badge = _shelf().badge_of(knack.thing.icon)
		check(knack.thing.title in told[badge], "%s is told" % knack.thing.title)
		check_equal(badge.harm_mark.visible, knack.kind in ["strain", "burden"], knack.thing.title)
		var count = badge.get_node("Count").text
		check(knack.thing.count == 0 or count == str(knack.thing.count), "battles left: " + count)
	for relic in named("TopBar").get_node("%Relics").get_children():
		check(relic.size.x >= 28.0, "a relic is %d wide" % relic.size.x)


func test_the_pad_reaches_each_badge():
	device = "pad"
	await launch_sample("many_knacks")
	for badge in _shelf().get_children():
		_bring_focus_to(badge)


func test_a_knack_that_acts_in_a_clash_has_its_line_and_jumps():
	await launch_sample("many_knacks")
	var badge = _shelf().badge_of("knack.well_fed")
	var swell = []
	var note = func(): swell.append(badge.scale.x)
	get_tree().process_frame.connect(note)
	for press in 2:
		if main.screen._settlements.is_empty():
			await click(main.screen.end_button)
			await answer_dialogs()
	get_tree().process_frame.disconnect(note)
	check(swell.max() > 1.1, "its badge jumps")
	await press_key(KEY_L)
	check(tr("knack.well_fed") in words_in(modal()), words_in(modal()))


func _shelf():
	return named("TopBar").get_node("%Knacks")
