extends "res://tests/support/hands.gd"
## What a clash leaves on the screen, and what it shows on its way.

const LOOKS = ["text", "key", "value", "color", "modulate", "self_modulate", "scale"]
## Flickering light, and the stones and moss that each tile draws by chance.
const RESTLESS = ["Backdrop", "Light", "Moss"]
## The digs that sweep these samples' boards.
const LAST_DIGS = {"big_blow": Vector2i(4, 3), "boss_falls": Vector2i(4, 1)}
## With these, a sweep's own damage fells a slime.
const SWEEP_WINNERS = ["crucible", "dragons_breath"]


func test_after_a_clash_the_screen_equals_one_drawn_afresh():
	for sample in ["reaction", "longest_settlement", "trap", "boss", "three_tethers", "lane"]:
		for skip_after in [0.5, 1.3, INF]:
			await launch_sample(sample)
			await _start_the_clash()
			if skip_after < INF:
				await seconds(skip_after)
			if skip_after < INF and not main.screen.is_at_rest():
				tap_key(KEY_SPACE)
			await settled()
			await _check_against_a_fresh_screen("%s, skipped after %s s" % [sample, skip_after])


func test_floating_numbers_on_a_fighter_never_overlap():
	var most = 0
	for sample in ["nearly_flawless", "longest_settlement"]:
		await launch_sample(sample)
		if sample == "nearly_flawless":
			tap(tile(4, 4))
		else:
			await _start_the_clash()
		while not main.screen.is_at_rest():
			await frames()
			for feet in main.screen.stage.find_children("Feet", "", true, false):
				var rows = _floating_rows(feet)
				most = maxi(most, rows.size())
				for index in range(1, rows.size()):
					check(rows[index] - rows[index - 1] >= 36.0, "%s: %s" % [sample, rows])
	check(most > 1, "several floated at once")


func test_a_first_reaction_with_the_last_ap_is_explained_before_its_clash():
	for speed in [100, 100000]:
		await reset()
		await launch_sample("last_ap_reaction")
		check(not _foresees_a_reaction(), "no reaction yet")
		Preferences.settings.animation_speed = speed
		want_tips(["reaction"])
		await click(tile(0, 0))
		await seconds(2.0)
		if check(modal() != null, "a tip is open"):
			check_equal(named("Title").text, "tip.reaction", "the tip")
			var title = main.screen.get_node("%Forecast").get_node("%Title").text
			check_equal(title, "forecast.title_items", "the clash is still to come")
			await click(named("Back"))
			check_equal(main.screen.battle.view().round, 2, "and then it plays")


func test_the_blow_counts_up_and_lands_as_one_number():
	await launch_sample("big_blow")
	var heard = listen()
	tap(tile(4, 3))
	var tally = named("Forecast").tally
	var blows = []
	var landed = {}
	var furthest = 0.0
	var swollen = {}
	while not main.screen.is_at_rest():
		await frames()
		if named("Forecast").feed.visible and tally.blow.value not in blows:
			blows.append(tally.blow.value)
		for burst in main.screen.stage.find_children("BlowBurst*", "", true, false):
			landed[burst.get_instance_id()] = burst.number.text
		for relic in named("TopBar").get_node("%Relics").get_children():
			if relic.scale.x > 1.2:
				swollen[relic.picture.key] = true
		furthest = maxf(furthest, main.screen.stage.fighter(-1).creature.position.x)
	var lines = _lines_of_the_big_blow()
	var strike = lines.filter(func(line): return line.kind == LineKind.STRIKE)[0]
	var rising = blows.duplicate()
	rising.sort()
	check(blows.size() > 3 and blows == rising, "it only rises: %s" % [blows])
	check_equal([blows[0], blows[-1]], [lines[0].blow_before.damage, strike.blow.damage], "ends")
	check_equal(landed.values(), [str(strike.blow.damage)], "the numbers landed")
	check(furthest > 100.0, "the explorer crossed the stage: %s" % furthest)
	for line in lines.filter(func(each): return each.icon.begins_with("relic.")):
		check(swollen.has(line.icon), "%s jumped" % line.icon)
	for effect in [&"cut", &"count", &"multiply", &"blow_huge"]:
		check(effect in heard, "%s is heard" % effect)


func test_a_perfect_sweep_multiplies_the_blow_as_a_step_of_the_count():
	await launch_sample("nearly_flawless")
	tap(tile(4, 4))
	var seen = []
	var told = {}
	while not main.screen.is_at_rest():
		await frames()
		var panel = named("Forecast")
		if panel.feed.visible and panel.tally.multiplier.value not in seen:
			seen.append(panel.tally.multiplier.value)
		for row in panel.feed.get_node("Lines").get_children():
			told[row.get_node("%Cause").text] = row.get_node("%Result").text
	check_equal(seen, [100, 200], "the multiplier")
	check_equal(told.get(tr("line.perfect")), "Blow ×2", "its row")


func test_a_sweep_that_wins_before_the_blow_lands_as_a_great_hit():
	await launch_sample("nearly_flawless")
	await give(SWEEP_WINNERS)
	var heard = listen()
	tap(tile(4, 4))
	var burst = await _appearance_of("BlowBurst")
	if not check(burst != null, "a number bursts"):
		return
	var number = burst.number.text
	await settled()
	var lines = main.screen._settlements[1]
	check(not lines.any(func(line): return line.kind == LineKind.STRIKE), "no blow was struck")
	var last = lines.filter(func(line): return Melee.last_kill(line) != null)[-1]
	check_equal([last.kind, number], [LineKind.SWEEP, str(last.outcomes[-1].whole)], "the hit")
	check(&"blow_huge" in heard and &"victory" in heard, str(heard))


func test_a_heavier_blow_is_drawn_larger_and_sounds_heavier():
	var seen = []
	for sample in ["tethers", "big_blow"]:
		await launch_sample(sample)
		var heard = listen()
		if sample == "big_blow":
			tap(tile(4, 3))
		else:
			await _start_the_clash()
		var burst = await _appearance_of("BlowBurst")
		seen.append([burst.scale.x, heard.filter(func(it): return it.begins_with("blow_"))])
	check(seen[1][0] > seen[0][0] * 1.5, "the sizes: %s" % [seen])
	check_equal([seen[0][1], seen[1][1]], [[&"blow_light"], [&"blow_huge"]], "the sounds")


func test_no_clash_lasts_more_than_five_seconds_and_the_speed_setting_shortens_it():
	for speed in [100, 200]:
		Preferences.settings.animation_speed = speed
		for sample in ["longest_settlement", "big_blow", "boss_falls"]:
			await launch_sample(sample)
			if LAST_DIGS.has(sample):
				tap(main.screen.chamber.grid.tile_at(LAST_DIGS[sample]))
			else:
				await _start_the_clash()
			var time = 0.0
			while main.screen.get_node("ClashDirector").is_waiting():
				await frames()
			while main.screen.get_node("ClashDirector").is_playing():
				await frames()
				time += get_process_delta_time()
			check(time > 1.0 and time <= 500.0 / speed, "%s at %d%%: %s s" % [sample, speed, time])


func test_a_lethal_blow_floats_its_whole_amount():
	await launch_sample("lethal")
	var forecast = main.screen.battle.forecast()
	check(forecast.loss > main.screen.battle.view().explorer.health, "it is more than is left")
	await _start_the_clash()
	var floated = {}
	while not main.screen.is_at_rest():
		await frames()
		for words in main.screen.stage.fighter(-1).find_children("Words", "Label", true, false):
			floated[words.text] = true
	check(floated.has("−%d" % forecast.loss), str(floated))
	check_equal(named("Forecast").tally.loss.value, forecast.loss, "the tally")


func test_with_reduced_motion_nothing_runs_or_shakes_and_the_number_still_lands():
	Preferences.settings.reduced_motion = true
	await launch_sample("big_blow")
	tap(tile(4, 3))
	var stage = main.screen.stage
	var moved = 0.0
	var landed = false
	while not main.screen.is_at_rest():
		await frames()
		moved += stage.fighter(-1).creature.position.length()
		moved += stage.get_node("Window/Shaken").position.length()
		landed = landed or stage.find_child("BlowBurst", true, false) != null
	check_equal([moved, landed], [0.0, true], "the movement, and whether it landed")


func test_a_boss_enters_by_name_without_holding_up_the_board_and_has_its_own_death():
	await launch_sample("boss_falls")
	var card = main.screen.stage.get_node("%BossCard")
	check(card.visible and main.screen.is_at_rest(), "it enters while the board takes input")
	check_equal(card.get_node("%Name").text, main.screen.battle.view().enemies[0].title, "its name")
	var heard = listen()
	tap(main.screen.chamber.grid.tile_at(LAST_DIGS.boss_falls))
	check(await _appearance_of("BossDeath") != null, "its death is shown")
	check(&"boss_death" in heard and &"fall" not in heard, str(heard))
	check(not card.visible, "the entrance is over")
	await launch_sample("tethers")
	check(not main.screen.stage.get_node("%BossCard").visible, "a skeleton has no entrance")


func test_the_strike_has_the_face_of_the_explorer_and_no_idle_line_has_a_row():
	await launch_sample("longest_settlement")
	var lines = main.screen.battle.forecast().lines
	var shown = lines.filter(func(line): return not line.idle)
	check(shown.size() < lines.size(), "a line is idle")
	await _start_the_clash()
	await settled()
	await press_key(KEY_L)
	var rows = named("Rows").get_children().filter(func(each): return each is LineRow)
	var face = main.adventure.view().face
	var wanted = shown.map(func(line): return face if line.kind == LineKind.STRIKE else line.icon)
	check_equal(rows.map(func(row): return row.get_node("%Icon").key), wanted, "the log")


## Null if the clash ends without it.
func _appearance_of(title):
	while main.find_child(title, true, false) == null and not main.screen.is_at_rest():
		await frames()
	return main.find_child(title, true, false)


func _lines_of_the_big_blow():
	var battle = Battle.sample("big_blow")
	battle.board().dig(LAST_DIGS.big_blow)
	return ClashDirector.lines_of(battle.settle().events)


func _foresees_a_reaction():
	return main.screen.battle.forecast().lines.any(
		func(line): return line.kind == LineKind.REACTION
	)


func _start_the_clash():
	var screen = main.screen
	while not screen.get_node("ClashDirector").is_playing():
		await settled()
		tap(named("Confirm") if modal() != null else screen.end_button)


## The heights of a fighter's floating rows, from the top.
func _floating_rows(feet):
	var floaters = feet.get_children().filter(func(each): return each is Floater and each.visible)
	var rows = floaters.map(func(each): return each.get_node("Rise").global_position.y)
	rows.sort()
	return rows


func _check_against_a_fresh_screen(what):
	if not check(not main.screen.battle.is_over(), "%s: the battle goes on" % what):
		return
	await seconds(2.0)
	# News of the weather passes by itself.
	await seconds(main.screen.chamber.narrator.time_left + 0.1)
	await _hear_the_explorer_out()
	var played = _looks(main.screen, "")
	main.show_adventure()
	await seconds(2.0)
	await _hear_the_explorer_out()
	var fresh = _looks(main.screen, "")
	for where in played.merged(fresh):
		check_equal(played.get(where), fresh.get(where), "%s: %s" % [what, where])


func _hear_the_explorer_out():
	while main.screen.find_child("Speech").is_speaking():
		await frames()


## How each visible control looks, by its path.
func _looks(node, path):
	var looks = {}
	if node is Speech and node.modulate.a == 0.0:
		return looks
	if node is Control:
		for property in LOOKS.filter(func(each): return each in node and node[each] is not Node):
			looks["%s:%s" % [path, property]] = _rounded(node.get(property))
		looks[path + ":rect"] = Rect2i(node.get_global_rect())
	for child in node.get_children():
		if child is CanvasItem and child.visible and child.name not in RESTLESS:
			var title = child.name if child.owner != null else child.get_index()
			looks.merge(_looks(child, "%s/%s" % [path, title]))
	return looks


func _rounded(value):
	if value is Color:
		return value.to_html()
	if value is Vector2:
		return value.snappedf(0.01)
	return snappedf(value, 0.01) if value is float else value
