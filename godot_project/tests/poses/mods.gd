extends "res://tests/support/camera.gd"
## The Mods screen, and a mod's level.

const Shelf = preload("res://tests/support/shelf.gd")
const BOTH = ["glow_caves.zip", "trinkets"]


func reset():
	await super()
	Shelf.remove()


func _exit_tree():
	Shelf.remove()


func pose_mods_none():
	await launch()
	await click(named("Mods"))


func pose_mods():
	_put_examples()
	Shelf.put("more teeth", {"relics.json": '[\n{"id": "tooth", "prise": 3}]'})
	Shelf.put("warm caves", {"palettes/glow_caves.json": '{"stone": "tan"}', "art/rta.png": ""})
	Shelf.switch_on(["warm caves"])
	await pose_mods_none()


func pose_mods_fault():
	await pose_mods()
	await click(modal().row_of("more teeth").card)


func pose_mods_clash():
	await pose_mods()
	await click(modal().row_of("warm caves").card)


func pose_mods_missing():
	await pose_mods_map()
	Shelf.remove()
	await launch()


func pose_mods_map():
	_put_examples()
	await launch(["--seed", "glow"])
	await seconds(0.5)


func pose_mods_battle():
	await pose_mods_map()
	var pilot = Autopilot.named("expert")
	while main.screen is not BattleScreen:
		await carry_out(JSON.parse_string(pilot.suggest(main.adventure)))
	await seconds(1.0)


func _put_examples():
	Shelf.put_example("glow_caves", BOTH[0])
	Shelf.put_example("tinkers_trinkets", BOTH[1])
	Shelf.switch_on(BOTH)
