extends "res://tests/support/hands.gd"
## Many adventures in one run of the game. `ADVENTURES=20` in the environment gives the long form.
## `GROW_QUEUE=1` leaves out what the engine itself keeps; see docs/performance.md.

const SHORT_FORM = 3
## What caches may still gain after the first adventure: glyphs, sounds and scenes met later.
const OBJECT_ALLOWANCE = 150
const MEGABYTE_ALLOWANCE = 24
## What a screen needs is loaded once and then kept, and the first adventure does not meet them all.
const SCREENS = ["battle", "boss", "map", "merchant", "door", "camp", "stairs", "ending"]
## A little more than a whole adventure shows.
const CONTROLS_IN_AN_ADVENTURE = 110_000


func test_adventures_leave_no_nodes_or_memory_behind():
	Preferences.settings.animation_speed = 100000
	for sample in SCREENS:
		await launch_sample(sample)
	await launch()
	await seconds(main.fade_time + 0.1)
	while Scenes.is_loading():
		await frames()
	_draw_what_is_kept("res://art/")
	var first = {}
	var adventures = maxi(OS.get_environment("ADVENTURES").to_int(), SHORT_FORM)
	if OS.has_environment("GROW_QUEUE"):
		_grow_the_engines_queue(adventures * CONTROLS_IN_AN_ADVENTURE)
	for number in adventures:
		await click(named("New"))
		named("Seed").text = "endurance %d" % number
		await click(named("Begin"))
		await play_out("novice", OS.get_environment("ADVENTURES").is_empty())
		await click(main.screen.done_button)
		await seconds(5.0)
		var now = _held()
		first = now if first.is_empty() else first
		check_equal([now.nodes, now.orphans], [first.nodes, first.orphans], "nodes and orphans")
		check(
			now.objects <= first.objects + OBJECT_ALLOWANCE, "objects: %s, then %s" % [first, now]
		)
		check(
			now.megabytes <= first.megabytes + MEGABYTE_ALLOWANCE, "memory: %s, %s" % [first, now]
		)
		print("       after adventure %d: %s" % [number + 1, now])
		if not failures.is_empty():
			return


## A loaded scene's vector takes its memory only when first shown, which may be adventures later.
func _draw_what_is_kept(folder):
	for entry in ResourceLoader.list_directory(folder):
		if entry.ends_with("/"):
			_draw_what_is_kept(folder + entry)
		elif entry.ends_with(".svg") and ResourceLoader.has_cached(folder + entry):
			load(folder + entry).get_size()


## The queue doubles when it is full, and then has room for as many nodes again.
func _grow_the_engines_queue(room):
	for count in room * 3:
		var before = OS.get_static_memory_usage()
		var node = Node.new()
		add_child(node)
		node.queue_accessibility_update()
		node.free()
		if count >= room and OS.get_static_memory_usage() - before > room:
			return


func _held():
	var in_tooltip = Tips.panel.find_children("*", "", true, false).size()
	return {
		"nodes": get_tree().get_node_count() - in_tooltip,
		"orphans": Performance.get_monitor(Performance.OBJECT_ORPHAN_NODE_COUNT),
		"objects": Performance.get_monitor(Performance.OBJECT_COUNT),
		"megabytes": OS.get_static_memory_usage() >> 20,
	}
