extends "res://tests/support/hands.gd"
## Runes, rock and odds on the board.

const DEVICES = ["mouse", "keyboard", "pad"]


func test_an_opened_rune_stands_on_its_plate_and_shows_even_a_zero():
	await launch_sample("runes")
	var board = main.screen.battle.board().view()
	for index in board.faces.size():
		var each = tile(index % 8, index / 8)
		var plate = each.get_node("Plate").texture
		check_equal(plate != null, board.faces[index] == CellFace.RUNE, "a plate at %d" % index)
		if plate != null:
			check(board.runes[index] in plate.resource_path, plate.resource_path)
			check_equal(each.number.text, str(board.numbers[index]), "its number")
	check_equal(tile(2, 4).number.text, "0", "the rune of an empty column")


func test_a_covered_rune_gives_way_to_a_find_and_a_flag_and_goes_when_stirred():
	await launch_sample("runes")
	check(_mark(6, 1).get_node("Large").visible, "it is large on a tether")
	check(_mark(7, 3).get_node("Corner").visible, "it is in the corner of a find")
	await click(tile(0, 3), MOUSE_BUTTON_RIGHT)
	check(_mark(0, 3).get_node("Corner").visible, "it is in the corner of a flag")
	await click(tile(6, 5))
	check_equal(_mark(6, 5), null, "the rune of a stirred hazard")


func test_pointing_at_a_rune_lights_what_it_counts_and_gives_its_rule():
	var column = range(8).filter(func(y): return y != 3).map(func(y): return Vector2i(0, y))
	var cross = [[5, 0], [3, 1], [4, 1], [6, 1], [7, 1], [5, 2], [5, 3]]
	for each in DEVICES:
		device = each
		await launch_sample("runes")
		await _point(0, 3)
		check_equal(_lit(), column, "a covered column, by %s" % device)
		await _point(5, 1)
		check_equal(_lit(), cross.map(func(at): return Vector2i(at[0], at[1])), "an open cross")
		check(tr("rune.cross.text") in await _note(), "its rule")
		await _point(3, 2)
		check_equal(_lit(), [], "a plain number")


func test_a_rune_lights_no_rock():
	var counted = Board.sample("shaped").preview(Vector2i(1, 7)).counted
	check_equal(Array(counted).map(func(cell): return cell.y), [1, 2, 3, 4, 5, 6, 8], "its rows")


func test_hints_clear_each_rune_sample_and_lean_on_its_rune():
	for kind in Specimens.RUNES:
		var adventure = Adventure.sample("rune_" + kind)
		adventure.set_aids(false, true)
		var board = adventure.battle().board()
		var rune = _cell_of(board.view(), board.view().runes.find(kind))
		var leaned = false
		while board.view().safe_left > 0 and board.hint().ok:
			var advice = board.view().advice[-1]
			if rune in advice.clues:
				leaned = true
				check_equal(advice.counted, board.preview(rune).counted, "what the hint lights")
			if not board.is_proven_mine(advice.cell) and not board.dig(advice.cell).ok:
				break
		check(leaned, "no hint leans on the %s" % kind)
		check_equal(board.view().safe_left, 0, "safe cells left beside the %s" % kind)


func test_rock_is_walls_and_pillars_and_takes_no_action():
	for each in DEVICES:
		device = each
		await launch_sample("shaped")
		var turns = main.adventure.view().record.turns
		for verb in VERBS:
			await use_cell(Vector2i(3, 3), verb)
			check_equal(playing().chamber.message.text.text, tr("refusal.rock"), verb)
		check_equal(main.adventure.view().record.turns, turns, "turns by %s" % device)
		await _point(6, 3)
		check(not _grid().marks.get_node("Cost").visible, "rock has no cost")
		check(tr("terrain.rock.text") in await _note(), "its note")
	check(_grid().walls.is_pillar(Vector2i(3, 3)), "a cell alone is a pillar")
	check(not _grid().walls.is_pillar(Vector2i(0, 4)), "one at the edge is wall")


func test_odds_show_only_when_no_dig_is_certain():
	await launch_sample("forced_guess")
	var odds = _grid().marks.get_node("Odds")
	await _point(3, 3)
	var percent = main.screen.battle.board().preview(Vector2i(3, 3)).odds
	check(percent > 0 and percent < 100, "a gamble of %d%%" % percent)
	check(odds.visible and odds.text == "%d%%" % percent, odds.text)
	check("%d%%" % percent in await _note(), "the note")
	await _point(2, 2)
	check(not odds.visible, "an open cell has none")
	var board = Board.sample("rune_knight")
	for index in board.view().faces.size():
		check_equal(board.preview(_cell_of(board.view(), index)).odds, -1, "while a dig is certain")


func test_a_message_too_long_for_its_box_is_whole_in_a_tooltip():
	await launch_sample("shaped")
	var message = playing().chamber.message
	playing().chamber.narrator.hush()
	var words = " ".join(Array(Specimens.RUNES).map(func(kind): return tr("rune.%s.text" % kind)))
	message.say(words)
	await frames(3)
	check_equal(message.text.get_visible_line_count(), 4, "the lines on show")
	check_equal(await tooltip_of(message), words, "the tooltip")
	message.say("Short.")
	await frames(3)
	check_equal(message.focus_mode, Control.FOCUS_NONE, "a short one takes no focus")


func _grid():
	return playing().chamber.grid


func _lit():
	return Array(_grid().marks.counted())


func _cell_of(view, index):
	return Vector2i(index % view.size.x, index / view.size.x)


func _mark(x, y):
	for mark in _grid().overlay.rune_marks.get_children():
		if mark.cell == Vector2i(x, y):
			return mark
	return null


func _point(x, y):
	if device == "mouse":
		point_at(tile(x, y))
	elif _bring_focus_to(_grid()):
		for step in 20:
			var away = (Vector2i(x, y) - _grid().cursor).sign()
			if away != Vector2i.ZERO:
				_tap_arrow(Vector2i(away.x, 0) if away.x != 0 else away)
	await frames(2)


func _note():
	var note = playing().get_node("Panels").cell_note
	await seconds(note.tether_delay + 0.1)
	return words_in(note)
