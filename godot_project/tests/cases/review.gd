extends "res://tests/support/hands.gd"
## The review of an adventure, and the controls of a replay.

const Recordings = preload("res://tests/support/recordings.gd")
const DIED = "warden-novice-died"
const SHORT = "sapper-novice-died"


func test_each_moment_shows_its_board_as_it_was_seen_by_every_device():
	await launch()
	var path = Recordings.released(DIED)
	var menu = await Recordings.review(main.screen, path)
	check(menu.card.moment.is_fatal and focused() == menu.tiles[-1], "it opens on the fatal round")
	var playback = Playback.open(path, main.adventure)
	for tile in menu.tiles:
		device = ["mouse", "keyboard", "pad"][tile.get_index() % 3]
		await use(tile)
		var moment = tile.moment
		check_equal(menu.card.moment, moment, "the moment by " + device)
		check(moment.headline in words_in(menu.card), "its headline")
		playback.seek(moment.step)
		var board = playback.adventure.battle().board().view()
		for index in board.faces.size():
			var cell = Vector2i(index % board.size.x, index / board.size.x)
			check_equal(menu.board.grid.face_at(cell), board.faces[index], "the face of %s" % cell)
		for row in menu.card.better.moves.get_children():
			await use(row)
			var move = moment.moves[row.get_index()]
			check_equal(menu.board.marks.move, move, "the lit proof by " + device)
			check(move.reason in words_in(menu.card), "its reason")
		check_equal(menu.card.moment, moment, "the moment, after its moves")
	await press_pad("rb")
	check_equal(menu.card.moment, menu.tiles[0].moment, "after the last comes the first")
	await press_pad("b")
	check(modal() == null and focused() != null, "it closes, and gives the focus back")


func test_a_moment_opens_the_replay_there_and_leads_back():
	await launch()
	var menu = await Recordings.review(main.screen, Recordings.released(SHORT))
	device = "pad"
	await use(menu.card.watch_button)
	await seconds(1.5)
	check_equal(modal().replay.playback.position, menu.card.moment.step, "where it waits")
	check(modal().replay.shown is BattleScreen, "the battle is on show")
	await press_pad("b")
	check(modal() == menu and focused() == menu.card.watch_button, "the review is back")


func test_the_window_goes_on_meanwhile_and_closing_stops_the_work():
	await launch()
	var menu = Recordings.begin_review(main.screen, Recordings.released("warden-veteran-conquered"))
	while menu.view == null and named("Progress").value == 0:
		await frames()
	check(menu.view == null and named("Progress").is_visible_in_tree(), "progress is on show")
	var work = weakref(menu._review)
	tap_key(KEY_ESCAPE)
	check(work.get_ref() == null and modal() == null, "the work is let go")


func test_an_adventure_that_was_resumed_is_reviewed_whole():
	Preferences.settings.animation_speed = 100000
	var pilot = Autopilot.named("novice")
	var rounds = 0
	for sitting in [1, 2]:
		await launch(["--seed", "reviewed"])
		while rounds < sitting and failures.is_empty():
			await carry_out(JSON.parse_string(pilot.suggest(main.adventure)))
			var battle = main.adventure.battle()
			if main.screen is BattleScreen:
				rounds = sitting if battle == null else battle.view().round - 1
	main.adventure.abandon()
	var menu = await Recordings.review(main.screen, main.adventure)
	check_equal(menu.view.rounds, 2, "rounds")
	check("given up" in words_in(menu), words_in(menu))


func test_it_says_why_there_is_nothing_to_show():
	await launch(["--seed", "reviewed"])
	FileAccess.open("user://foreign.jsonl", FileAccess.WRITE).store_string("no replay")
	var reasons = {
		Adventure.sample("ending"): "no recording",
		"user://absent.jsonl": "no recording",
		"user://foreign.jsonl": "line 1 cannot be read",
		main.adventure: "did not finish a round",
	}
	for subject in reasons:
		await Recordings.review(main.screen, subject)
		check(reasons[subject] in named("Text").text, named("Text").text)
		check(not named("Progress").visible and focused() == named("Back"), "only Back is left")
		await click(named("Back"))


func test_a_replay_steps_and_skips_both_ways_by_every_device():
	await launch(["--replay", Recordings.released(SHORT)])
	var playback = main.screen.playback
	var battles = playback.marks().filter(func(mark): return mark.rank != "")
	await press_key(KEY_F)
	check(named("Pause").button_pressed, "paused by its key")
	for each in ["mouse", "keyboard", "pad"]:
		device = each
		main.screen.seek(0)
		await use(named("Later"))
		check_equal(playback.position, battles[0].step, "the first battle by " + device)
		var faces = _faces()
		await use(named("Step"))
		check_equal(playback.position, battles[0].step + 1, "a step on by " + device)
		await use(named("StepBack"))
		check_equal([playback.position, _faces()], [battles[0].step, faces], "back by " + device)
		await use(named("Earlier"))
		check(playback.position == 0 and main.screen.shown is MapScreen, "the start by " + device)
	await press_pad("rb")
	await press_key(KEY_E)
	check_equal(playback.position, battles[1].step, "the second battle, by the shortcuts")
	check(battles[1].title in named("Place").text, named("Place").text)
	await press_pad(Vector2i.UP)
	await press_pad(Vector2i.LEFT)
	check_equal(playback.position, battles[1].step - 1, "a step back on the bar")
	await click(named("Seek"))
	check(absi(playback.position - playback.length / 2) <= 1, "the middle, by a click")
	main.screen.seek(playback.length + 5)
	await settled()
	check(main.screen.shown is EndScreen, "the end")
	await click(named("Pause"))
	check(playback.position < 3 and not named("Pause").button_pressed, "Play starts it again")


func test_a_replay_s_speed_never_outlasts_its_playing():
	await launch(["--replay", Recordings.released(SHORT)])
	await click(named("Speed"))
	await press_pad("y")
	check_equal([named("Speed").text, Engine.time_scale], ["Speed ×4", 4.0], "while it plays")
	await press_key(KEY_C)
	check_equal(Engine.time_scale, 1.0, "under the sheet")
	await press_key(KEY_ESCAPE)
	check_equal(Engine.time_scale, 4.0, "after the sheet")
	await click(named("Leave"))
	check_equal(Engine.time_scale, 1.0, "on the title screen")


func _faces():
	return main.screen.shown.battle.board().view().faces
