extends "res://tests/support/case.gd"
## What a clash leaves on the screen, and what it shows on its way.

const LOOKS = ["text", "key", "value", "color", "modulate", "self_modulate", "scale"]
## Flickering light, and the stones and moss that each tile draws by chance.
const RESTLESS = ["Backdrop", "Light", "Moss"]


func test_after_a_clash_the_screen_equals_one_drawn_afresh():
	for sample in ["reaction", "longest_settlement", "trap", "boss"]:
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
		Preferences.settings.tips = true
		for topic in main.get_node("FirstTimes").icons:
			if topic != "reaction":
				Preferences.settings.see_tip(topic)
		await click(tile(0, 0))
		await seconds(2.0)
		if check(modal() != null, "a tip is open"):
			check_equal(named("Title").text, "tip.reaction", "the tip")
			var title = main.screen.get_node("%Forecast").get_node("%Title").text
			check_equal(title, "forecast.title_items", "the clash is still to come")
			await click(named("Back"))
			check_equal(main.screen.battle.view().round, 2, "and then it plays")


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
	var played = _looks(main.screen, "")
	main.show_adventure()
	await seconds(2.0)
	var fresh = _looks(main.screen, "")
	for where in played.merged(fresh):
		check_equal(played.get(where), fresh.get(where), "%s: %s" % [what, where])


## How each visible control looks, by its path.
func _looks(node, path):
	var looks = {}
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
