extends "res://tests/support/camera.gd"
## Moments of a clash.


func pose_reaction_burst():
	await launch_sample("reaction")
	await click(main.screen.end_button)
	tap(main.screen.end_button)
	await _until_shown("ReactionBurst", 0.25)


func pose_clash():
	await launch_sample("battle")
	await click(main.screen.end_button)
	tap(main.screen.end_button)
	await _until_shown("BlowBurst", 0.25)


func pose_count_up():
	await launch_sample("big_blow")
	tap(tile(4, 3))
	while not main.screen.get_node("ClashDirector").is_playing() or _attack() != _opening_attack():
		await frames()
	while _attack() == _opening_attack():
		await frames()
	await seconds(0.1)


func pose_huge_blow():
	await launch_sample("big_blow")
	tap(tile(4, 3))
	await _until_shown("BlowBurst", 0.25)


func pose_perfect_step():
	await launch_sample("nearly_flawless")
	tap(tile(4, 4))
	var panel = named("Forecast")
	while not panel.feed.visible:
		await frames()
	while not panel.tally.multiplier.visible and not main.screen.is_at_rest():
		await frames()
	await seconds(0.2)


func pose_winning_sweep():
	await launch_sample("nearly_flawless")
	await give(["crucible", "dragons_breath"])
	tap(tile(4, 4))
	await _until_shown("BlowBurst", 0.25)


func pose_swift_victory():
	await launch_sample("big_blow")
	await click(tile(4, 3))
	_rest_the_pointer()
	await seconds(0.5)


func pose_boss_entrance():
	await launch_sample("boss")
	await seconds(1.2)


func pose_boss_death():
	await launch_sample("boss_falls")
	tap(tile(4, 1))
	await _until_shown("BossDeath", 1.1)


func _until_shown(title, then):
	while main.find_child(title, true, false) == null and not main.screen.is_at_rest():
		await frames()
	check(main.find_child(title, true, false) != null, "%s is shown" % title)
	await seconds(then)


func _attack():
	return named("Forecast").tally.attack.value


func _opening_attack():
	return Battle.sample("big_blow").forecast().lines[0].blow_before.attack
