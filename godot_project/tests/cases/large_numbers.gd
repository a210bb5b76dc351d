extends "res://tests/support/hands.gd"
## Blows of a million, and the chains that make them.


func test_they_are_shortened_as_each_language_does():
	var amounts = [9999, 12345, 100000, 999999, 1000000, 2147483647]
	check_equal(amounts.map(Numerals.short), ["9999", "12.3k", "100k", "999k", "1M", "2.1B"], "en")
	var factors = [100, 125, 1259, 12599, 1234567].map(Numerals.factor)
	check_equal(factors, ["1", "1.25", "12.5", "125", "12.3k"], "factors")
	Preferences.settings.language = "zh_CN"
	Preferences.apply()
	check_equal(
		amounts.map(Numerals.short), ["9999", "1.2万", "10万", "99.9万", "100万", "21.4亿"], "zh"
	)


func test_the_tally_and_the_health_bars_keep_their_places():
	for language in ["en", "zh_CN"]:
		Preferences.settings.language = language
		Preferences.apply()
		await launch_sample("late_control")
		var panel = named("Forecast")
		var before = panel.get_global_rect()
		var bar = main.screen.stage.fighter(0).health_bar
		for amount in [8888, 88888, 888888, 88888888]:
			for box in [
				panel.tally.attack, panel.tally.focus, panel.tally.multiplier, panel.tally.blow
			]:
				box.set_value(amount)
				box.show_change(amount * 2, true)
			bar.show_health(amount, amount)
			await frames(3)
			check_equal(panel.get_global_rect(), before, "%s in %s" % [amount, language])
			check(
				bar.get_node("Text").get_minimum_size().x <= bar.size.x, bar.get_node("Text").text
			)


func test_pointing_at_a_cell_of_a_late_battle_moves_no_panel():
	for percent in [100, 150]:
		Preferences.settings.interface_scale = percent
		Preferences.apply()
		for sample in ["late_control", "late_collapse", "late_gambling"]:
			await launch_sample(sample)
			await frames(3)
			var before = named("Forecast").get_global_rect()
			for each in main.screen.chamber.grid.find_children("*", "Tile", true, false):
				point_at(each)
				await frames(2)
				check_equal(
					named("Forecast").get_global_rect(), before, "%s at %d" % [sample, percent]
				)


func test_a_long_chain_ends_in_five_seconds_and_each_relic_jumps():
	await launch_sample("longest_chain")
	var lines = main.screen.battle.forecast().lines.filter(
		func(line): return line.kind == LineKind.RELIC and not line.idle
	)
	check(lines.size() >= 16, "%d lines of relics" % lines.size())
	var director = main.screen.get_node("ClashDirector")
	tap(main.screen.end_button)
	while not director.is_playing() or director.is_waiting():
		await frames()
	var time = 0.0
	var jumped = {}
	while director.is_playing():
		await frames()
		time += get_process_delta_time()
		for badge in named("TopBar").get_node("%Relics").get_children():
			if badge.scale.x > 1.2:
				jumped[badge.picture.key] = true
	check(time <= 5.0, "%s s" % time)
	for line in lines:
		check(jumped.has(line.icon), "%s jumps" % line.icon)


func test_a_blow_is_as_large_as_it_is_for_its_level():
	var weights = []
	for sample in ["battle", "late_control"]:
		await launch_sample(sample)
		var melee = main.screen.get_node("ClashDirector").melee
		var middling = melee.weight_of(40 * main.adventure.view().potency / 100)
		check(middling > 0.1 and middling < 0.9, "%s: %s" % [sample, middling])
		weights.append(melee.weight_of(200))
	check(weights[1] < weights[0], "the same damage is less further down: %s" % [weights])
