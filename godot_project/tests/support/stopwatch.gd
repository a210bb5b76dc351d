extends "res://tests/support/case.gd"
## Plays the two heaviest moments again and again. With no window and no waiting, a frame's length
## is the time of the scripts, the rules, the layout and the animations in it.

const REPEATS = 9
const BUDGET = 1000.0 / 60 / 4


func _ready():
	await reset()
	await _measure("largest_collapse", _collapse, 90)
	await _measure("longest_settlement", _settle, 0)
	_measure_saving()
	quit_game()
	await frames()
	print("1 passed, 0 failed")
	get_tree().quit()


func _collapse():
	main.screen.chamber.cell_pressed.emit(Vector2i(1, 1), BoardGrid.Intent.DIG)


func _settle():
	main.screen.end_button.pressed.emit()


## Every repeat plays the same frames, so each frame is given its median.
func _measure(sample, action, least_frames):
	var runs = []
	for repeat in REPEATS:
		await launch_sample(sample)
		await frames(60)
		var times = []
		var last = _busy_time()
		action.call()
		while times.size() < least_frames or not main.screen.gate.is_open():
			await frames()
			var now = _busy_time()
			times.append(now - last)
			last = now
		runs.append(times)
	var medians = []
	for frame in runs.map(func(run): return run.size()).min():
		medians.append(_percentile(runs.map(func(run): return run[frame]), 0.5))
	var high = _percentile(medians, 0.99)
	var figures = [sample, medians.size(), _percentile(medians, 0.5), high, medians.max()]
	var line = "%s: %d frames; median %.2f ms, 99th percentile %.2f ms, worst %.2f ms" % figures
	print(line, " (target %.2f ms: %s)" % [BUDGET, "met" if high < BUDGET else "MISSED"])


## A sample never saves, so the same cheap action is timed in a saved game and in a sample.
func _measure_saving():
	var saved = Adventure.open("user://bench.json", "")
	saved.depart(NewAdventure.departure_of("seeded", "bench"))
	var open = saved.view().map.sites.filter(func(site): return site.open and not site.visited)
	saved.travel(open[0].cell)
	for adventure in [saved, Adventure.sample("battle_start")]:
		var board = adventure.battle().board()
		var view = board.view()
		var index = view.faces.find("covered")
		var times = []
		for repeat in 200:
			var began = Time.get_ticks_usec()
			var reply = board.note(Vector2i(index % view.size.x, index / view.size.x))
			times.append((Time.get_ticks_usec() - began) / 1000.0)
			assert(reply.ok)
		var title = "with its save and fsync" if adventure == saved else "unsaved"
		var figures = [title, _percentile(times, 0.5), _percentile(times, 0.99)]
		print("an action, %s: median %.2f ms, 99th percentile %.2f ms" % figures)


## Milliseconds of this thread's CPU where Linux tells them, and otherwise of the clock.
func _busy_time():
	# The count is brought up to date when the thread sleeps.
	OS.delay_usec(1)
	var file = FileAccess.open("/proc/thread-self/schedstat", FileAccess.READ)
	var nanoseconds = file.get_line().get_slice(" ", 0).to_int() if file != null else 0
	return nanoseconds / 1e6 if nanoseconds > 0 else Time.get_ticks_usec() / 1e3


func _percentile(values, share):
	var sorted = values.duplicate()
	sorted.sort()
	return sorted[ceili(sorted.size() * share) - 1]
