extends "res://tests/support/case.gd"
## Carries out a bot's actions as a player would: by mouse, by keyboard or by pad, and nothing else.

const ARROW_KEYS = {
	Vector2i.UP: KEY_UP, Vector2i.DOWN: KEY_DOWN, Vector2i.LEFT: KEY_LEFT, Vector2i.RIGHT: KEY_RIGHT
}
const SIDES = {
	Vector2i.UP: SIDE_TOP,
	Vector2i.DOWN: SIDE_BOTTOM,
	Vector2i.LEFT: SIDE_LEFT,
	Vector2i.RIGHT: SIDE_RIGHT,
}
## For each verb: the mouse button, the key and the pad button.
const VERBS = {
	"accept": [MOUSE_BUTTON_LEFT, KEY_ENTER, "a"],
	"flag": [MOUSE_BUTTON_RIGHT, KEY_F, "x"],
	"note": [MOUSE_BUTTON_MIDDLE, KEY_N, "y"],
}
const CELL_VERBS = {
	"dig": "accept", "move": "accept", "flag": "flag", "unflag": "flag", "note": "note"
}
const BENCH_BUTTONS = {"temper": "Temper", "lift": "Lift", "sell_relic": "Sell"}

## `mouse`, `keyboard` or `pad`.
var device = "mouse"


## Plays until the adventure ends or is won, or the stairs if `walk_out`. Returns the ending.
func play_out(bot, walk_out = false):
	var pilot = Autopilot.named(bot)
	while main.screen is not EndScreen and failures.is_empty():
		if modal() != null:
			await answer_dialogs()
		elif main.screen is TrialScreen:
			await _skip_introduction()
		elif main.screen is StoryScreen:
			await read_story()
		elif main.screen is BattleScreen and main.screen.battle.is_over():
			await use(main.screen.end_button)
		else:
			var action = JSON.parse_string(pilot.suggest(main.adventure))
			if action.do == "press_on" and (walk_out or main.adventure.view().stairs.into_the_deep):
				action = {"do": "walk_out"}
			await carry_out(action)
	return main.adventure.view().ending


## Turns every page of the opening or the ending, if one is on show. Returns the words of each.
func read_story():
	var read = []
	while main.screen is StoryScreen and failures.is_empty():
		read.append(words_in(main.screen))
		await use(main.screen.book.next_button)
		check(read.size() < 20, "the story does not end")
	return read


## Turns the one-time tips on, but for these topics alone.
func want_tips(topics):
	Preferences.settings.tips = true
	for topic in main.get_node("FirstTimes").icons:
		if topic not in topics:
			Preferences.settings.see_tip(topic)
	for trial in Trials.of(main.adventure).list():
		Preferences.settings.see_tip("trial.%s" % trial.id)


func _skip_introduction():
	if device == "pad":
		await press_pad("start")
	else:
		await press_key(KEY_ESCAPE)


func carry_out(action):
	var adventure = playing().adventure
	var turns = adventure.view().record.turns
	if action.do in CELL_VERBS:
		await use_cell(Vector2i(action.at[0], action.at[1]), CELL_VERBS[action.do])
	elif action.do in BENCH_BUTTONS:
		await use(own_relic(action.relic))
		await use(named(BENCH_BUTTONS[action.do]))
	elif action.do == "breach":
		for press in 2:
			await use(playing().chart.button_at(Vector2i(action.at[0], action.at[1])))
	elif action.do == "answer":
		await set_contraption(action.setting)
		await use(playing().commit)
	elif action.do == "drop":
		await use(named("Bag").get_child(int(action.slot)), "flag")
	else:
		await use(_control_for(action))
	await answer_dialogs()
	check(adventure.view().record.turns > turns, "%s by %s did nothing" % [action, device])


## Presses the pieces of an untouched contraption until it has this setting.
func set_contraption(setting):
	var contraption = playing().contraption
	var puzzle = contraption.puzzle
	for index in setting.size():
		var wanted = int(setting[index])
		match puzzle.note.kind:
			PuzzleKind.PLANKS:
				await use(contraption.pieces[index * puzzle.positions + wanted])
			PuzzleKind.PLATES:
				await use(contraption.pieces[wanted])
			_:
				for press in wanted:
					await use(contraption.pieces[index])
					# A weight is pressed again where it has come to rest.
					if puzzle.note.kind == PuzzleKind.SCALES:
						await seconds(contraption.move_time + 0.05)
	check_equal(contraption.setting, PackedInt32Array(setting), "the setting by %s" % device)


## Takes the tutorial's next step.
func follow_lesson():
	var lesson = main.screen.lesson()
	match lesson.verb:
		&"":
			await use(named("Next"))
		&"win":
			await carry_out(
				JSON.parse_string(Autopilot.named("expert").suggest(playing().adventure))
			)
		&"stop":
			await use(playing().end_button)
		_:
			await carry_out({"do": String(lesson.verb), "at": [lesson.cell.x, lesson.cell.y]})


## Starts the tutorial on the board of the lesson `lesson.<key>`, and plays up to that lesson.
func reach_lesson(key):
	await launch()
	await use(named("Tutorial"))
	var lessons = main.screen.lessons
	var goal = lessons.find_custom(func(lesson): return lesson.text == "lesson." + key)
	main.screen.begin_lesson(lessons.rfind_custom(func(lesson): return lesson.sample != "", goal))
	await settled()
	while main.screen.lesson_number < goal and failures.is_empty():
		await follow_lesson()


## Adds relics and items, by id, to the adventure on show. It is no longer saved.
func give(ids):
	for id in ids:
		check_equal(Debugger.attach(main.adventure).command("give " + id), "", "giving " + id)
	main.show_adventure()
	await settled()


## Says yes to every question, and closes every tip.
func answer_dialogs():
	await frames()
	while modal() != null and failures.is_empty():
		await use(named("Confirm") if named("Confirm").visible else named("Back"))


## The badge by which a held relic is brought to the merchant.
func own_relic(id):
	var held = main.adventure.view().relics.find_custom(func(thing): return thing.relic.id == id)
	return main.screen.own_relics.get_child(held)


func use(control, verb = "accept"):
	if device == "mouse":
		await click(control, VERBS[verb][0])
	elif _bring_focus_to(control):
		await _press(verb)


func use_cell(cell, verb):
	var grid = playing().chamber.grid
	if device == "mouse":
		await click(grid.tile_at(cell), VERBS[verb][0])
	elif _bring_focus_to(grid):
		for step in 40:
			var away = (cell - grid.cursor).sign()
			if away != Vector2i.ZERO:
				_tap_arrow(Vector2i(away.x, 0) if away.x != 0 else away)
		await _press(verb)


## All that the tooltip says once the pointer has rested on a control.
func tooltip_of(control):
	point_at(control)
	await seconds(Tips.delay + 0.1)
	return words_in(Tips.panel.main)


## Every text on show within a control, a line each.
func words_in(control):
	var said = []
	for part in control.find_children("*", "Control", true, false):
		if (part is Label or part is KeywordText) and part.is_visible_in_tree():
			said.append(part.text if part is Label else part.said())
	return "\n".join(said)


## The names of the keywords that are defined on show.
func defined():
	var panels = (
		Tips.panel.definitions.get_children() if Tips.panel.definitions.is_visible_in_tree() else []
	)
	return panels.map(func(panel): return panel.get_node("%Title").text)


## On a sample's profile, or on whatever is saved. Returns the page.
func open_hall(page, sample = ""):
	await launch()
	if sample:
		main.adventure = Adventure.sample(sample)
	main._show_hall()
	await settled()
	await use(named("Tabs").get_child(page))
	await frames(3)
	return main.screen.open_page()


## Selects an entry wherever it is scrolled to.
func pick_entry(page, id):
	var tile = _tile_with(page.shelf, id)
	if device == "mouse":
		tile.grab_focus(true)
		await frames(2)
	await use(tile)
	await frames(3)
	return tile


func turn_codex(codex, section, id = ""):
	await use(codex.section_button(section))
	await frames(3)
	if id:
		await pick_entry(codex, id)


func _control_for(action):
	var screen = playing()
	var controls = {
		"stop": func(): return screen.end_button,
		"settle": func(): return screen.end_button,
		"hint": func(): return screen.chamber.hint_button,
		"refresh": func(): return screen.chamber.refresh_button,
		"use": func(): return screen.bag.get_child(int(action.slot)),
		"keep": func(): return screen.bag.get_child(int(action.slot)),
		"target": func(): return screen.stage.fighter(int(action.enemy)),
		"travel": func(): return screen.chart.button_at(Vector2i(action.at[0], action.at[1])),
		"take": func(): return screen.card_of(int(action.ware)),
		"reroll": func(): return screen.reroll_button,
		"sell_item": func(): return screen.bag.get_child(int(action.slot)),
		"choose": func(): return screen.choices.get_child(int(action.choice)),
		"leave": func(): return screen.go_button if screen is CampScreen else screen.leave_button,
		"plan": func(): return _tile_with(screen.activities, action.activity),
		"unplan": func(): return screen.plan.get_child(int(action.slot)),
		"rest": func(): return screen.go_button,
		"press_on": func(): return screen.press_on,
		"walk_out": func(): return screen.walk_out,
	}
	return controls[action.do].call()


func _tile_with(grid, id):
	return grid.get_children().filter(func(each): return each.entry.id == id)[0]


func _press(verb):
	if device == "keyboard":
		await press_key(VERBS[verb][1])
	else:
		await press_pad(VERBS[verb][2])


func _tap_arrow(direction):
	if device == "keyboard":
		tap_key(ARROW_KEYS[direction])
	else:
		tap_pad(direction)


## By arrows alone. The board takes several presses to cross.
func _bring_focus_to(goal):
	if not check(focused() != null, "nothing has the focus"):
		return false
	for direction in _arrows_to(goal):
		var from = focused()
		for press in 20:
			if focused() == from:
				_tap_arrow(direction)
	return check(focused() == goal, "the arrows do not lead to %s" % goal.get_path())


func _arrows_to(goal):
	var ways = {focused(): []}
	var queue = [focused()]
	while not queue.is_empty() and not ways.has(goal):
		var from = queue.pop_front()
		for direction in SIDES:
			var next = from.find_valid_focus_neighbor(SIDES[direction])
			if next != null and not ways.has(next):
				ways[next] = ways[from] + [direction]
				queue.append(next)
	return ways.get(goal, [])
