extends "res://tests/support/camera.gd"
## Relics, the merchant's trades and the explorer's sheet.


func pose_relic_tooltip():
	await launch_sample("twenty_relics")
	await tooltip_of(named("TopBar").relic("relic.iron_maiden"))


func pose_bench():
	await launch_sample("stall")
	await click(own_relic("iron_maiden"))
	_rest_the_pointer()


func pose_stall_after_trading():
	await launch_sample("stall")
	await carry_out({"do": "take", "ware": 1})
	await carry_out({"do": "temper", "relic": "iron_stakes"})
	_rest_the_pointer()
	await seconds(0.6)


func pose_make_room():
	await launch_sample("stall")
	var wares = main.adventure.view().offer.wares
	await click(main.screen.card_of(wares.find_custom(func(ware): return ware.needs_room)))
	_rest_the_pointer()


func pose_first_edition_merchant():
	var old = ProjectSettings.globalize_path("res://") + "../tests/saves/v1/reward-merchant.json"
	DirAccess.copy_absolute(old, SlotsMenu.path_of(Preferences.settings.slot))
	await launch()
	await click(named("Continue"))
	_rest_the_pointer()
	await seconds(0.4)


func pose_sheet():
	await launch_sample("late_control")
	Preferences.settings.animation_speed = 100000
	await carry_out({"do": "stop"})
	if not main.screen.battle.is_over():
		await carry_out({"do": "settle"})
	await press_key(KEY_C)


func pose_chain_blow():
	await launch_sample("longest_chain")
	tap(main.screen.end_button)
	while main.find_child("BlowBurst", true, false) == null:
		await frames()
	await seconds(0.25)


func pose_late_preview():
	await launch_sample("late_control")
	await seconds(2.7)
	point_at(tile(6, 3))
	await seconds(0.5)


func pose_large_stall():
	_enlarge()
	await launch_sample("twenty_relics")


func pose_large_bench():
	_enlarge()
	await pose_bench()


func pose_large_sheet():
	_enlarge()
	await pose_sheet()


func pose_large_first_relic():
	_enlarge()
	await launch_sample("first_relic")


func pose_large_battle():
	_enlarge()
	await pose_late_preview()


func pose_large_new_adventure():
	_enlarge()
	await launch()
	await click(named("New"))


func _enlarge():
	Preferences.settings.interface_scale = 150
	Preferences.apply()


func pose_sheet_with_bag():
	await launch_sample("battle")
	await press_key(KEY_C)
	await seconds(0.3)


func pose_replay():
	await launch(["--seed", "replayed"])
	await launch(["--replay", "user://slot-1.replays/adventure-1.jsonl"])
	await seconds(0.4)
