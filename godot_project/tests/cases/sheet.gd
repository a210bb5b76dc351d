extends "res://tests/support/hands.gd"
## The explorer's sheet.

const SCREENS = ["map", "battle", "first_relic", "stall", "event", "stairs", "camp", "victory"]


func test_its_key_and_the_trigger_open_it_on_every_screen():
	for sample in SCREENS:
		await launch_sample(sample)
		var before = focused()
		await press_key(KEY_C)
		check(modal() is ExplorerSheet, "%s by its key" % sample)
		await press_key(KEY_C)
		check(modal() == null and focused() == before, "%s gets its focus back" % sample)
		await _pull_the_trigger()
		check(modal() is ExplorerSheet, "%s by the trigger" % sample)
		await press_pad("b")
		check(modal() == null, "%s is back" % sample)


func test_the_portrait_the_pause_menu_and_the_end_screen_open_it():
	await launch_sample("battle")
	await click(named("TopBar").get_node("%Explorer"))
	check(modal() is ExplorerSheet, "the portrait")
	await click(named("Back"))
	await press_key(KEY_ESCAPE)
	await click(named("Explorer"))
	check(modal() is ExplorerSheet, "the pause menu")
	await launch_sample("death")
	await click(named("SheetButton"))
	check(modal() is ExplorerSheet, "the end screen")


func test_its_key_can_be_rebound():
	Bindings.rebind(&"sheet", false, KEY_I)
	Preferences.apply()
	await launch_sample("map")
	await press_key(KEY_C)
	check(modal() == null, "the old key")
	await press_key(KEY_I)
	check(modal() is ExplorerSheet, "the new key")


func test_it_has_the_figures_the_builds_and_what_each_relic_gave():
	await launch_sample("late_control")
	main.screen.battle.stop()
	main.screen.battle.settle()
	await press_key(KEY_C)
	var sheet = main.adventure.sheet()
	check_equal(_words("Attack"), "Attack %d" % sheet.attack, "attack")
	check(str(sheet.focus_percent) in _words("FocusWorth"), _words("FocusWorth"))
	check(Numerals.factor(main.adventure.view().potency) in named("PotencyText").text, "potency")
	check_equal(sheet.builds[0].icon, "build.control", "the leading build")
	check_equal(modal().rows.get_child_count(), sheet.relics.size(), "rows")
	var best = sheet.relics.find_custom(func(held): return held.damage_share == 1.0)
	check(best >= 0 and "damage" in modal().rows.get_child(best).gifts.text, "a contribution")


func test_it_has_the_bag_unless_that_is_empty():
	for sample in ["battle", "stairs", "camp"]:
		await launch_sample(sample)
		await press_key(KEY_C)
		var held = main.adventure.view().bag.map(func(item): return item.thing.icon)
		var shown = named("Items").get_children().map(func(badge): return badge.picture.key)
		check_equal(shown, held, sample)
		check_equal(named("BagTitle").visible, sample == "battle", "the heading in " + sample)


func test_a_replay_opens_it_on_its_own_adventure_and_waits():
	await launch(["--seed", "replayed"])
	var pilot = Autopilot.named("expert")
	for step in 3:
		await carry_out(JSON.parse_string(pilot.suggest(main.adventure)))
	await launch(["--replay", "user://slot-1.replays/adventure-1.jsonl"])
	var ways = [press_key.bind(KEY_C), _pull_the_trigger, click.bind(named("SheetButton"))]
	for way in ways:
		var position = main.screen.playback.position
		await way.call()
		if check(modal() is ExplorerSheet, "at step %d" % position):
			check_equal(modal().adventure, main.screen.playback.adventure, "whose it is")
			await seconds(3.0)
			check_equal(main.screen.playback.position, position, "the replay waits")
			await press_key(KEY_ESCAPE)
			check(modal() == null and main.screen is ReplayScreen, "the replay is back")
			while main.screen.playback.position == position:
				await frames()


func test_the_pad_scrolls_to_the_last_of_twenty_relics():
	await launch_sample("twenty_relics")
	await _pull_the_trigger()
	check_equal(named("Scroll").scroll_vertical, 0, "it opens at the top")
	for press in 19:
		await press_pad(Vector2i.DOWN)
	var last = modal().rows.get_child(-1)
	check_equal(focused(), last, "the focus")
	check(named("Scroll").get_global_rect().grow(1.0).encloses(last.get_global_rect()), "in view")
	device = "pad"
	await use(named("Back"))
	check(modal() == null, "Back is reached")


func _words(counter):
	return named(counter).get_node("Value").text


func _pull_the_trigger():
	for depth in [0.6, 0.8, 1.0, 0.7, 0.0]:
		var event = InputEventJoypadMotion.new()
		event.axis = JOY_AXIS_TRIGGER_LEFT
		event.axis_value = depth
		send(event)
	await settled()
